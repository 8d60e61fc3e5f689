package dev.keysmith.example.table;

import static dev.keysmith.example.text.BadRow.excerpt;

import dev.keysmith.example.text.BadRow;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one currency of a file's prices, learnt from its first rows. The jobs add and compare bare
 * numbers, so a row in another currency would give a wrong answer.
 */
final class FileCurrency {
  static final String ADVICE = "If each order has one currency, add --mixed-currencies.";

  private static final Pattern COLUMN_NAME =
      Pattern.compile(
          ".*(?:currency|wahrung|devise|moneda|moeda|valuta|валюта|币|幣|通貨).*|curr?|ccy");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{Sc}]");

  /** A column of currencies, and the first currency in it. */
  private record CurrencyColumn(int field, String first) {}

  private final List<CurrencyColumn> columns = new ArrayList<>();
  private final String inHeader;
  private final String besidePrices;

  FileCurrency(Layout layout, @Nullable Header header, List<Row> rows, List<Price> prices) {
    List<String> names = header == null ? List.of() : header.names();
    String priceName = header == null ? "" : names.get(layout.field(Column.PRICE));
    inHeader = first(BETWEEN_WORDS.splitAsStream(priceName).filter(Currencies::isCodeOrSign));
    besidePrices = first(prices.stream().map(Price::currency));
    // Beside "Price (EUR)", a column of currencies is about something else.
    for (int field = 0; inHeader.isEmpty() && field < names.size(); field++) {
      List<String> values = filledValues(rows, field);
      if (!layout.reads(field)
          && (COLUMN_NAME.matcher(Column.plain(names.get(field))).matches()
              || (!values.isEmpty() && values.stream().allMatch(Currencies::isCodeOrSign)))) {
        columns.add(new CurrencyColumn(field, first(values.stream())));
      }
    }
  }

  private static List<String> filledValues(List<Row> rows, int field) {
    return rows.stream().map(row -> row.fields().get(field)).filter(v -> !v.isEmpty()).toList();
  }

  private static String first(Stream<String> currencies) {
    return currencies.filter(currency -> !currency.isEmpty()).findFirst().orElse("");
  }

  /** Empty if the first rows name none. */
  String name() {
    Stream<String> inColumns = columns.stream().map(CurrencyColumn::first);
    return first(Stream.concat(inColumns, Stream.of(inHeader, besidePrices)));
  }

  void checkColumns(Row row) throws BadRow {
    for (CurrencyColumn column : columns) {
      check(row.fields().get(column.field()), column.first());
    }
  }

  void checkSign(Price price) throws BadRow {
    check(price.currency(), besidePrices.isEmpty() ? name() : besidePrices);
  }

  private static void check(String currency, String first) throws BadRow {
    if (!currency.isEmpty() && !Currencies.areSame(currency, first)) {
      throw new BadRow(
          "a price in %s cannot be compared with this file's first prices, in %s. %s"
              .formatted(
                  excerpt(currency), first.isEmpty() ? "no currency" : excerpt(first), ADVICE));
    }
  }
}
