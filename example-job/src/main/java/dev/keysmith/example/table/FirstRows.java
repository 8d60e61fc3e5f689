package dev.keysmith.example.table;

import static java.util.Objects.requireNonNull;

import dev.keysmith.example.text.Line;
import dev.keysmith.example.text.Lines;
import dev.keysmith.example.text.TextFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Cuts the top of a file at each possible separator, to find its header or else its separator. */
final class FirstRows {
  private static final int MAX_ROWS_DOWN_TO_THE_HEADER = 50;
  private static final int ROWS_FOR_THE_SEPARATOR = 100;
  private static final int MAX_BYTES = 4 * Lines.MAX_BYTES;

  private final TextFile file;
  private final List<Column> columns;
  private final TableOptions options;
  private final Map<Separator, List<Row>> rowsBySeparator = new HashMap<>();

  FirstRows(TextFile file, List<Column> columns, TableOptions options) throws IOException {
    this.file = file;
    this.columns = columns;
    this.options = options;
    for (Separator separator : options.separators()) {
      rowsBySeparator.put(separator, read(separator, ROWS_FOR_THE_SEPARATOR));
    }
  }

  List<Row> read(Separator separator, int count) throws IOException {
    Splitter splitter = new Splitter(separator, options.quotes());
    List<Row> rows = new ArrayList<>();
    try (Lines lines = file.linesFrom(0)) {
      for (Row row = splitter.next(lines); row != null; row = splitter.next(lines)) {
        rows.add(row);
        if (rows.size() == count || row.offset() > MAX_BYTES) {
          break;
        }
      }
    }
    return rows;
  }

  private List<Row> rows(Separator separator) {
    return requireNonNull(rowsBySeparator.get(separator));
  }

  /** Takes the last header above the data, since a title such as "Sales by value" is one too. */
  @Nullable Header header() throws IOException {
    Header last = null;
    for (Header header : headersByOffset().values()) {
      if (last != null && last.problem() == null && hasDataBetween(last, header)) {
        break;
      }
      last = header;
    }
    if (last != null && last.problem() != null) {
      throw file.failure(
          last.row().start(),
          "this looks like a header, but %s. Name the columns to read with --columns."
              .formatted(last.problem()));
    }
    return last;
  }

  /** A line keeps its first separator. Spaces come last, since they also occur inside names. */
  private Map<Long, Header> headersByOffset() {
    Map<Long, Header> headers = new TreeMap<>();
    for (Separator separator : options.separators()) {
      for (Row row : rows(separator).stream().limit(MAX_ROWS_DOWN_TO_THE_HEADER).toList()) {
        Header header = Header.of(row, separator, columns, options.columnNames());
        if (header != null && (header.problem() == null || !holdsData(row, separator))) {
          headers.putIfAbsent(row.offset(), header);
        }
      }
    }
    return headers;
  }

  private static boolean holdsData(Row row, Separator separator) {
    return row.fields().stream().anyMatch(separator.isSpace() ? Row::hasDigit : Price::isPrice);
  }

  private boolean hasDataBetween(Header upper, Header lower) {
    List<Row> rows = rows(upper.separator());
    List<Row> below = rows.subList(rows.indexOf(upper.row()) + 1, rows.size());
    return below.stream()
        .filter(row -> row.offset() < lower.row().offset())
        .anyMatch(new Layout(upper.separator(), columns, upper, below)::isWhole);
  }

  /** The separator of a file that has no header. */
  Separator separator() throws IOException {
    Separator first = options.separators().get(0);
    List<Row> data = belowRemarks(rows(first));
    if (data.isEmpty()) {
      return first;
    }
    List<Separator> possible = new ArrayList<>(options.separators());
    if (possible.size() > 1) {
      possible.removeIf(separator -> !cutsHalfIntoData(separator));
    }
    if (possible.contains(new Separator('\t'))) {
      possible.removeIf(Separator::isSpace);
    }
    if (possible.size() == 1 && options.columnNames().isEmpty()) {
      return possible.get(0);
    }
    Line line = data.get(0).start();
    throw file.failure(line, line.problem() != null ? line.problem() : whyNoSeparator(possible));
  }

  private String whyNoSeparator(List<Separator> possible) {
    if (!options.columnNames().isEmpty()) {
      return "no line at the top names the columns " + options.columnNames() + ".";
    }
    return possible.isEmpty()
        ? "no header is known, and most rows are not %s under any usual separator. Give the header's names with --columns, or the separator with --separator."
            .formatted(columns)
        : "the fields could be separated by %s or by %s. Say which with --separator, or give the header's names with --columns."
            .formatted(possible.get(0), possible.get(1));
  }

  List<Row> belowRemarks(List<Row> rows) {
    return rows.stream().dropWhile(row -> row.isRemark(columns.size())).toList();
  }

  private boolean cutsHalfIntoData(Separator separator) {
    List<Row> data = belowRemarks(rows(separator));
    return 2 * data.stream().filter(row -> couldBeData(row, separator)).count() >= data.size();
  }

  /**
   * Whether a row could be one of this table's, or of a wider one. Wider ones count so that {@code
   * A;B;2,40;1,5} is known to have semicolons, although commas cut it into three.
   */
  private boolean couldBeData(Row row, Separator separator) {
    List<String> fields = row.fields();
    int last = columns.size() - 1;
    if (row.filledWidth() <= last || fields.subList(0, last + 1).contains("")) {
      return false;
    }
    // A wrong cut leaves the real separator in the first field, or at the start of the second.
    String id = row.start().text().startsWith("\"") ? "" : fields.get(0);
    if (id.matches("(?s).*[\t;|].*")
        || (separator.isSpace() && id.contains(",") && !Price.isPrice(id))
        || fields.get(1).matches("[;,|].*")) {
      return false;
    }
    int firstNumber = row.filledWidth() == columns.size() ? last : 0;
    return !columns.contains(Column.PRICE)
        || fields.stream().skip(firstNumber).anyMatch(Price::isPrice);
  }
}
