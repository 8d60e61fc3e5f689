package dev.keysmith.example.table;

import static java.util.Objects.requireNonNull;

import dev.keysmith.example.table.TableOptions.Quotes;
import dev.keysmith.example.table.TotalFinder.OrderLine;
import dev.keysmith.example.text.BadRow;
import dev.keysmith.example.text.Line;
import dev.keysmith.example.text.RowReader;
import dev.keysmith.example.text.TextFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/**
 * Reads one split of a table.
 *
 * <p>A task cannot see whether its split begins inside quotes. So it starts, and the task before it
 * stops, at the split's first line that is a whole row by itself and could close no quote. If that
 * line is inside quotes after all, the earlier task fails in {@link #checkQuotes}. With {@code
 * --quotes csv} there is no such check, so files are not split.
 */
final class TableReader<T> extends RowReader<T> {
  private static final String TOTALS_ADVICE =
      "To pass over totals, give their labels, as in --totals \"Total,* Subtotal\". If the file has none, add --totals none.";

  private final Table<? extends T> table;
  private final Dialect dialect;
  private final Layout layout;
  private final Splitter splitter;
  private final TotalFinder totals;
  private final long end;
  private boolean started;

  TableReader(Table<? extends T> table, FileSplit split, TaskAttemptContext context)
      throws IOException {
    this(
        table,
        new Dialect(new TextFile(split.getPath(), context.getConfiguration()), table),
        split,
        context);
  }

  /** The dialect comes first, so that its refusal leaves no file open. */
  private TableReader(
      Table<? extends T> table, Dialect dialect, FileSplit split, TaskAttemptContext context)
      throws IOException {
    super(split, context);
    this.table = table;
    this.dialect = dialect;
    this.layout = dialect.layout;
    this.splitter = new Splitter(layout.separator, dialect.options.quotes());
    this.totals = new TotalFinder(dialect.firstLines, split.getStart());
    this.end = file.isSplittable() ? split.getStart() + split.getLength() : Long.MAX_VALUE;
    this.started = split.getStart() == 0;
  }

  /** Goes to the line where the task before this one stops, if that lies in this split. */
  @Override
  public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
    while (!started) {
      Line line = lines.next();
      if (line == null || line.offset() >= end) {
        return;
      }
      if (isHandOver(line)) {
        lines.putBack(line);
        started = true;
      }
    }
  }

  @Override
  protected @Nullable T read() throws BadRow, IOException {
    if (!started) {
      return null;
    }
    for (Row row = splitter.next(lines); row != null; row = splitter.next(lines)) {
      if (row.offset() >= end && isHandOver(row.start())) {
        return null;
      }
      at(row.start());
      if (row.lines().size() > 1 && dialect.options.quotes() == Quotes.AUTO) {
        checkQuotes(row);
      }
      if (dialect.isTitleOrHeader(row)) {
        if (row.start().problem() != null) {
          throw file.failure(row.start(), row.start().problem());
        }
        context.getCounter(LeftOut.TITLES_AND_HEADERS).increment(1);
      } else if (dialect.isNamedTotal(row)) {
        checkIsNoHeader(row);
        context.getCounter(LeftOut.TOTALS).increment(1);
      } else {
        return toBean(row);
      }
    }
    OrderLine last = totals.suspectAtTheEnd();
    if (last != null) {
      throw totalOrOrder(last.row());
    }
    return null;
  }

  @Override
  protected boolean isEnoughToJudge() throws IOException {
    return dialect.startsMostlyBad || super.isEnoughToJudge();
  }

  private boolean isHandOver(Line line) {
    Row row = splitter.alone(line);
    return layout.isWhole(row) && !dialect.isTitleOrHeader(row) && !splitter.couldEndARow(line);
  }

  /**
   * Refuses quotes that span a line which is a row by itself. There is one exception: a note over
   * several lines may leave its first or last line like a row, with the joined row's own values.
   */
  private void checkQuotes(Row joined) throws IOException {
    List<Line> spanned = joined.lines();
    int last = spanned.size() - 1;
    Row lastLine = splitter.alone(spanned.get(last));
    // If the last line is too short for a row, the quotes hold a wrapped name: skip the first.
    int first = layout.fits(joined) && !layout.isWideEnough(lastLine) ? 1 : 0;
    int wholeLines = 0;
    for (int i = first; i <= last; i++) {
      Row line = i == last ? lastLine : splitter.alone(spanned.get(i));
      if (layout.isWhole(line)
          && (++wholeLines > 1 || (i > 0 && i < last) || !layout.holdTheSame(line, joined))) {
        throw file.failure(
            joined.start(),
            "a quote here spans lines that are rows by themselves. Add --quotes none if quotes are text in this file, or --quotes csv if they enclose fields.");
      }
    }
  }

  private T toBean(Row row) throws BadRow, IOException {
    try {
      layout.checkFits(row);
      if (looksForTotals() && TotalFinder.isKnownId(layout.text(row, Column.ORDER))) {
        throw new BadRow("this is a total or a page number. " + TOTALS_ADVICE);
      }
      for (int i = 0; i < layout.columns.size(); i++) {
        Column column = layout.columns.get(i);
        column.check(layout.text(row, column));
      }
      if (!layout.hasPrice) {
        checkIsNoHeader(row); // With no price to give it away, a header is a good row.
      }
      BigDecimal price = layout.hasPrice ? price(row) : BigDecimal.ZERO;
      return table.toBean().apply(new Table.Values(column -> layout.text(row, column), price));
    } catch (FileCurrency.Mixed mixed) {
      checkIsNoHeader(row);
      throw file.failure(row.start(), requireNonNull(mixed.getMessage()));
    } catch (BadRow bad) {
      checkIsNoHeader(row);
      checkNamesNoOtherCurrency(row);
      throw dialect.header == null && row.offset() == 0
          ? new BadRow(
              bad.getMessage()
                  + " If this is a header, give its names with --columns; if a title, start it with \"# \".")
          : bad;
    }
  }

  private BigDecimal price(Row row) throws BadRow, FileCurrency.Mixed, IOException {
    String written = layout.text(row, Column.PRICE);
    BigDecimal price = dialect.prices.parse(written, row);
    if (price == null) {
      throw file.failure(
          row.start(),
          "the price \"%s\" leaves the file's decimal mark in doubt. Say which it is with --decimal point or --decimal comma."
              .formatted(written));
    }
    if (looksForTotals() && totals.couldBeATotal(layout.orderLine(row, price))) {
      throw totalOrOrder(row);
    }
    return price;
  }

  private boolean looksForTotals() {
    return layout.hasPrice && dialect.options.looksForTotals();
  }

  private IOException totalOrOrder(Row row) throws IOException {
    return file.failure(row.start(), "this could be a total or an order. " + TOTALS_ADVICE);
  }

  /** Where two exports were joined, the second one's title must not be skipped as a bad row. */
  private void checkNamesNoOtherCurrency(Row row) throws IOException {
    FileCurrency currency = dialect.prices.currency();
    if (currency != null && row.filledWidth() < layout.columns.size() && currency.differsIn(row)) {
      throw file.failure(row.start(), "this title names another currency. " + FileCurrency.ADVICE);
    }
  }

  /** Below another header the columns may have moved, so skipping it would give wrong rows. */
  private void checkIsNoHeader(Row row) throws IOException {
    // Known names have no digits, which spares most rows the slower look-up.
    boolean hasNames =
        !dialect.options.columnNames().isEmpty()
            || row.fields().stream().filter(field -> !Row.hasDigit(field)).count() > 1;
    if (hasNames
        && Header.of(row, layout.separator, table.columns(), dialect.options.columnNames())
            != null) {
      throw file.failure(
          row.start(), "this is the header of another table. Give each table a file of its own.");
    }
  }
}
