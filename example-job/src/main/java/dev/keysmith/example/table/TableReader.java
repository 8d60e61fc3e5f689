package dev.keysmith.example.table;

import dev.keysmith.example.table.TableOptions.Quotes;
import dev.keysmith.example.text.BadRow;
import dev.keysmith.example.text.Line;
import dev.keysmith.example.text.RowReader;
import dev.keysmith.example.text.TextFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/**
 * Reads one split of a table.
 *
 * <p>A split may begin inside quotes, which its task cannot see. So one task hands over to the next
 * at the first line past their edge that surely starts a row: it is a whole row by itself, and no
 * quote could end in it. If such a line does lie inside quotes, the task that saw them open fails
 * the job in {@link #checkQuotes}. Every other row is read exactly once.
 */
final class TableReader<T> extends RowReader<T> {
  private final Table<? extends T> table;
  private final TableOptions options;
  private final Dialect dialect;
  private final Layout layout;
  private final Splitter splitter;

  private final long end;
  private boolean started;

  private TableReader(
      Table<? extends T> table, Dialect dialect, FileSplit split, TaskAttemptContext context)
      throws IOException {
    super(split, context);
    this.table = table;
    this.options = TableOptions.load(context.getConfiguration(), table);
    this.dialect = dialect;
    this.layout = dialect.layout();
    this.splitter = new Splitter(layout.separator(), options.quotes());

    this.end = file.isSplittable() ? split.getStart() + split.getLength() : Long.MAX_VALUE;
    this.started = split.getStart() == 0;
  }

  static <T> TableReader<T> open(
      Table<? extends T> table, FileSplit split, TaskAttemptContext context) throws IOException {
    TextFile file = new TextFile(split.getPath(), context.getConfiguration());
    return new TableReader<>(table, new Head(file, table).dialect(), split, context);
  }

  @Override
  protected @Nullable T read() throws BadRow, IOException {
    while (!started) {
      Line line = lines.next();
      if (line == null || line.offset() >= end) {
        return null;
      }
      if (surelyStartsARow(line)) {
        lines.putBack(line);
        started = true;
      }
    }
    for (Row row = splitter.next(lines); row != null; row = splitter.next(lines)) {
      if (row.start().offset() >= end && surelyStartsARow(row.start())) {
        return null;
      }
      at(row.start());
      if (row.lines().size() > 1 && options.quotes() == Quotes.AUTO) {
        checkQuotes(row);
      }
      Header header = dialect.header();
      // Concatenated files repeat their header.
      if (!dialect.isLeading(row.start().offset())
          && (header == null || !header.row().fields().equals(row.fields()))) {
        return toBean(row);
      }
      if (row.start().problem() != null) {
        throw file.failure(row.start(), row.start().problem());
      }
      context.getCounter(LeftOut.TITLES_AND_HEADERS).increment(1);
    }
    return null;
  }

  @Override
  protected boolean isEnoughToJudge() throws IOException {
    return dialect.mostlyBad() || super.isEnoughToJudge();
  }

  private boolean surelyStartsARow(Line line) {
    return !dialect.isLeading(line.offset())
        && layout.isWhole(splitter.alone(line))
        && !splitter.couldEndARow(line);
  }

  /**
   * Refuses quotes that swallow a whole row. An ordinary note often leaves its first or last line
   * looking whole. So those count only if both are wide enough to be rows, and only if reading them
   * apart would change the result.
   */
  private void checkQuotes(Row joined) throws IOException {
    List<Row> apart = joined.lines().stream().map(splitter::alone).toList();
    Row first = apart.get(0);
    Row last = apart.get(apart.size() - 1);
    boolean ambiguous = apart.subList(1, apart.size() - 1).stream().anyMatch(layout::isWhole);
    if (!layout.fits(joined) || (layout.isWideEnough(first) && layout.isWideEnough(last))) {
      List<Map<Column, String>> rows =
          Stream.of(first, last).map(layout::pickIfWhole).filter(row -> !row.isEmpty()).toList();
      ambiguous |= !rows.isEmpty() && !rows.equals(List.of(layout.pickIfWhole(joined)));
    }
    if (ambiguous) {
      throw file.failure(
          joined.start(),
          "a quote here spans lines that are rows by themselves. Add --quotes none if quotes are text in this file, or --quotes csv if they enclose fields.");
    }
  }

  private T toBean(Row row) throws BadRow, IOException {
    try {
      Map<Column, String> texts = layout.pick(row);
      String written = texts.get(Column.PRICE);
      if (written == null) {
        checkIsNoHeader(row); // With no price to give it away, a header is a good row.
        return table.toBean().apply(new Table.Values(texts, BigDecimal.ZERO));
      }
      BigDecimal price = dialect.prices().parse(written);
      if (price == null) {
        throw file.failure(
            row.start(),
            "the price \"%s\" leaves the file's decimal mark in doubt. Say which it is with --decimal point or --decimal comma."
                .formatted(written));
      }
      return table.toBean().apply(new Table.Values(texts, price));
    } catch (BadRow bad) {
      checkIsNoHeader(row);
      throw dialect.header() == null && row.start().offset() == 0
          ? new BadRow(
              bad.getMessage()
                  + " If this is a header, give its names with --columns; if a title, start it with \"# \".")
          : bad;
    }
  }

  /** Below another header the columns may have moved, so skipping it would give wrong rows. */
  private void checkIsNoHeader(Row row) throws IOException {
    // Known names have no digits, which spares most rows the slower look-up.
    boolean hasNames =
        !options.columnNames().isEmpty()
            || row.fields().stream().filter(field -> !Head.hasDigit(field)).count() > 1;
    if (hasNames
        && Header.of(row, layout.separator(), table.columns(), options.columnNames()) != null) {
      throw file.failure(
          row.start(), "this is the header of another table. Give each table a file of its own.");
    }
  }
}
