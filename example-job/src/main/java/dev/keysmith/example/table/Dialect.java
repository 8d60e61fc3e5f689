package dev.keysmith.example.table;

import dev.keysmith.example.text.BadRow;
import dev.keysmith.example.text.TextFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one file is written, by the rules in docs/examples.md. It follows from the top of the file
 * alone, so every task that reads a part of the file finds the same.
 */
public final class Dialect {
  private static final int ROWS_TO_LEARN_FROM = 1000;

  private final TextFile file;
  private final List<Row> titlesAndHeader;
  final TableOptions options;
  final @Nullable Header header;
  final Layout layout;
  final PriceFormat prices;
  final boolean startsMostlyBad;

  public Dialect(TextFile file, Table<?> table) throws IOException {
    this.file = file;
    options = TableOptions.load(file.conf(), table);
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
    List<Row> whole = data.stream().filter(layout::isWhole).toList();
    List<Row> priced = layout.hasPrice ? whole : List.of();
    prices =
        PriceFormat.of(
            priced.stream().map(row -> layout.text(row, Column.PRICE)).toList(),
            options.decimalMark());
    startsMostlyBad = 2 * whole.size() < data.size();
    if (header != null) {
      checkTitles(whole);
    } else if (layout.hasPrice && options.separators().size() > 1) {
      checkFirstRow(whole);
    }
  }

  /** Refuses a line above the header that also reads as a row. */
  private void checkTitles(List<Row> data) throws IOException {
    // Without a price, or between spaces, so many titles read as rows that the id must tell.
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
      throw titleOrRow(data.get(0), "give --separator");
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

  /** Gives each with its line number. */
  public List<String> describeTitlesAndHeader() throws IOException {
    List<String> described = new ArrayList<>();
    for (Row row : titlesAndHeader) {
      described.add(file.place(row.start()) + ": " + BadRow.excerpt(row.start().text()));
    }
    return described;
  }
}
