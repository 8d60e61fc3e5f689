package dev.keysmith.example.table;

import static java.util.Objects.requireNonNull;

import dev.keysmith.example.table.TotalFinder.OrderLine;
import dev.keysmith.example.text.BadInput;
import dev.keysmith.example.text.BadRow;
import dev.keysmith.example.text.TextFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How one file is written, by the rules in docs/examples.md. It follows from the top of the file
 * alone, so every task that reads a part of the file finds the same.
 */
public final class Dialect {
  private static final int ROWS_TO_LEARN_FROM = 1000;

  private final TextFile file;
  private final List<Row> titlesAndHeader;
  private final @Nullable Predicate<String> isTotalLabel;
  final TableOptions options;
  final @Nullable Header header;
  final Layout layout;
  final PriceFormat prices;
  final List<OrderLine> firstLines = new ArrayList<>();
  final boolean startsMostlyBad;

  public Dialect(TextFile file, Table<?> table) throws IOException {
    this.file = file;
    options = TableOptions.load(file.conf(), table);
    boolean hasLabels = options.looksForTotals() && !options.totals().isEmpty();
    isTotalLabel =
        hasLabels && table.columns().contains(Column.PRICE) ? options.isTotalLabel() : null;
    FirstRows top = new FirstRows(file, table.columns(), options);
    header = top.header();
    Separator separator = header == null ? top.separator() : header.separator();
    List<Row> rows = top.read(separator, ROWS_TO_LEARN_FROM);
    List<Row> data =
        header == null
            ? top.belowRemarks(rows)
            : rows.subList(rows.indexOf(header.row()) + 1, rows.size());
    titlesAndHeader = rows.subList(0, rows.size() - data.size());
    layout = new Layout(separator, table.columns(), header, data);
    List<Row> whole =
        data.stream().filter(row -> layout.isWhole(row) && !isNamedTotal(row)).toList();
    List<Row> priced = layout.hasPrice ? whole : List.of();
    List<Price> written =
        priced.stream()
            .map(row -> requireNonNull(Price.parse(layout.text(row, Column.PRICE))))
            .toList();
    prices =
        PriceFormat.of(
            written,
            options.decimalMark(),
            layout.hasPrice && !options.mixedCurrencies()
                ? new FileCurrency(layout, header, titlesAndHeader, priced, written)
                : null);
    for (int i = 0; i < priced.size(); i++) {
      BigDecimal price = prices.valueOf(written.get(i));
      if (price != null) {
        firstLines.add(layout.orderLine(priced.get(i), price));
      }
    }
    startsMostlyBad = 2L * whole.size() < data.stream().filter(row -> !isNamedTotal(row)).count();
    if (header != null) {
      checkTitles(whole);
    } else if (layout.hasPrice && options.looksForTotals()) {
      checkFirstRow(whole);
    }
  }

  /** Refuses a line above the header that also reads as a row. */
  private void checkTitles(List<Row> data) throws IOException {
    // Without a price, or between spaces, many titles read as rows. Then a title is accepted if it
    // has no digit where every row's id has one.
    boolean idTells =
        (!layout.hasPrice || layout.separator.isSpace())
            && data.stream().allMatch(layout::isNumbered);
    for (Row title : titlesAndHeader.subList(0, titlesAndHeader.size() - 1)) {
      if (layout.isWhole(title)
          && !title.isRemark(layout.columns.size())
          && (!idTells || layout.isNumbered(title))) {
        throw titleOrRow(title, "move it below the header");
      }
    }
  }

  /** Refuses a first row like "Orders March 2024" above numbered orders. */
  private void checkFirstRow(List<Row> data) throws IOException {
    if (data.size() > 1
        && !layout.isNumbered(data.get(0))
        && data.stream().skip(1).allMatch(layout::isNumbered)) {
      throw titleOrRow(data.get(0), "add --totals none");
    }
  }

  private IOException titleOrRow(Row row, String advice) throws IOException {
    return file.failure(
        row.start(),
        "this could be a title or a row. If it is a title, start it with \"# \"; if it is a row, %s."
            .formatted(advice));
  }

  /** A header may be repeated, because files get concatenated. */
  boolean isTitleOrHeader(Row row) {
    int count = titlesAndHeader.size();
    return (count > 0 && row.offset() <= titlesAndHeader.get(count - 1).offset())
        || (header != null && header.row().fields().equals(row.fields()));
  }

  /** Whether a row has a label that the user has named with {@code --totals}. */
  boolean isNamedTotal(Row row) {
    return isTotalLabel != null && row.fields().stream().anyMatch(isTotalLabel);
  }

  /** The file's currency: empty if it names none, or with {@code --mixed-currencies}. */
  public String currency() {
    FileCurrency currency = prices.currency();
    return currency == null ? "" : currency.name();
  }

  /** Refuses a file whose prices cannot be compared with those of another. */
  public void checkSameCurrency(Dialect other) throws BadInput {
    if (!currency().isEmpty() && !Currencies.areSame(currency(), other.currency())) {
      throw new BadInput(
          "The prices of %s are in %s, and those of %s in %s. %s"
              .formatted(
                  other.file,
                  BadRow.excerpt(other.currency()),
                  file,
                  BadRow.excerpt(currency()),
                  FileCurrency.ADVICE));
    }
  }

  /** Each title and the header, with its file and line number. */
  public List<String> describeTitlesAndHeader() throws IOException {
    List<String> described = new ArrayList<>();
    for (Row row : titlesAndHeader) {
      described.add(
          file.path().getName()
              + ", "
              + file.place(row.start())
              + ": "
              + BadRow.excerpt(row.start().text()));
    }
    return described;
  }
}
