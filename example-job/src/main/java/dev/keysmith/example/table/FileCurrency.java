package dev.keysmith.example.table;

import static dev.keysmith.example.text.BadRow.excerpt;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one currency of a file's prices, learnt from its first rows. The jobs add and compare bare
 * numbers, so a row in another currency would give a wrong answer.
 */
final class FileCurrency {
  static final String ADVICE =
      "If the prices within each order can be compared, add --mixed-currencies.";

  private static final Pattern COLUMN_NAME =
      Pattern.compile(
          ".*(?:currency|wahrung|devise|moneda|moeda|valuta|валюта|币|幣|通貨).*|curr?|ccy");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{Sc}]");
  private static final Pattern IN_A_TITLE = Pattern.compile("(?<=\\bin |\\()[\\p{Lu}\\p{Sc}]+");

  /**
   * A price in a second currency. It is no bad row, because skipping it would lose a real order.
   */
  static final class Mixed extends Exception {
    private static final long serialVersionUID = 1;

    Mixed(String what, String first) {
      super(
          "%s, but this file's first prices are in %s. %s"
              .formatted(what, first.isEmpty() ? "no currency" : excerpt(first), ADVICE));
    }
  }

  /** A column of currencies, and the first currency in it. */
  private record CurrencyColumn(int field, String name, String first) {}

  private final List<CurrencyColumn> columns = new ArrayList<>();
  private final String besidePrices;
  private final String name;

  FileCurrency(
      Layout layout,
      @Nullable Header header,
      List<Row> titles,
      List<Row> rows,
      List<Price> prices) {
    List<String> names = header == null ? List.of() : header.names();
    for (int field = 0; field < names.size(); field++) {
      List<String> values = filledValues(rows, field);
      if (!layout.reads(field)
          && (COLUMN_NAME.matcher(Column.plain(names.get(field))).matches()
              || (!values.isEmpty() && values.stream().allMatch(Currencies::isCodeOrSign)))) {
        columns.add(new CurrencyColumn(field, names.get(field), first(values.stream())));
      }
    }
    besidePrices = first(prices.stream().map(Price::currency));
    String priceName = header == null ? "" : names.get(layout.field(Column.PRICE));
    name =
        first(
            Stream.of(
                first(BETWEEN_WORDS.splitAsStream(priceName).filter(Currencies::isCodeOrSign)),
                first(columns.stream().map(CurrencyColumn::first)),
                besidePrices,
                first(titles.stream().map(FileCurrency::inTitle))));
  }

  private static String inTitle(Row title) {
    return first(
        IN_A_TITLE
            .matcher(title.start().text())
            .results()
            .map(MatchResult::group)
            .filter(Currencies::isCodeOrSign));
  }

  private static List<String> filledValues(List<Row> rows, int field) {
    return rows.stream().map(row -> row.fields().get(field)).filter(v -> !v.isEmpty()).toList();
  }

  private static String first(Stream<String> currencies) {
    return currencies.filter(currency -> !currency.isEmpty()).findFirst().orElse("");
  }

  /** Empty if the first rows name none. */
  String name() {
    return name;
  }

  boolean differsIn(Row title) {
    return differs(inTitle(title), name);
  }

  void checkColumns(Row row) throws Mixed {
    for (int i = 0; i < columns.size(); i++) {
      CurrencyColumn column = columns.get(i);
      String currency = row.fields().get(column.field());
      String first = column.first().isEmpty() ? name : column.first();
      if (differs(currency, first)) {
        throw new Mixed(
            "the column \"%s\" says %s".formatted(excerpt(column.name()), excerpt(currency)),
            first);
      }
    }
  }

  void checkSign(Price price) throws Mixed {
    String first = besidePrices.isEmpty() ? name : besidePrices;
    if (differs(price.currency(), first)) {
      throw new Mixed("this price is in " + price.currency(), first);
    }
  }

  private static boolean differs(String currency, String first) {
    return !currency.isEmpty() && !Currencies.areSame(currency, first);
  }
}
