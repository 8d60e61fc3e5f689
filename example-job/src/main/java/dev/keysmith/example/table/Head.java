package dev.keysmith.example.table;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import dev.keysmith.example.text.BadInput;
import dev.keysmith.example.text.BadRow;
import dev.keysmith.example.text.Line;
import dev.keysmith.example.text.Lines;
import dev.keysmith.example.text.TextFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a file's {@link Dialect} from its first rows, by the rules in docs/examples.md. */
public final class Head {
  private static final int MAX_LEADING_ROWS = 50;
  private static final int ROWS_FOR_THE_SEPARATOR = 100;
  private static final int ROWS_FOR_THE_PRICES = 1000;
  private static final int MAX_BYTES = 4 * Lines.MAX_BYTES;

  private static final Pattern REMARK = Pattern.compile("(?s)(?:#+\\s|```).*|\"?sep=.\"?");

  private static final Separator SPACES = new Separator(' ');

  private final TextFile file;
  private final List<Column> columns;
  private final TableOptions options;
  private final Map<Separator, List<Row>> rowsBySeparator = new LinkedHashMap<>();

  /** Reads the first rows, once for each separator. */
  public Head(TextFile file, Table<?> table) throws IOException {
    this.file = file;
    this.columns = table.columns();
    this.options = TableOptions.load(file.conf(), table);
    for (Separator separator : options.separators()) {
      rowsBySeparator.put(separator, read(separator, ROWS_FOR_THE_SEPARATOR));
    }
  }

  private List<Row> read(Separator separator, int count) throws IOException {
    Splitter splitter = new Splitter(separator, options.quotes());
    List<Row> rows = new ArrayList<>();
    try (Lines lines = file.linesFrom(0)) {
      for (Row row = splitter.next(lines); row != null; row = splitter.next(lines)) {
        rows.add(row);
        if (rows.size() == count || row.start().offset() > MAX_BYTES) {
          break;
        }
      }
    }
    return rows;
  }

  /** The titles and the header, each with its line number. */
  public List<String> describeLeadingRows() throws IOException {
    List<String> described = new ArrayList<>();
    for (Row row : dialect().leadingRows()) {
      described.add(file.place(row.start()) + ": " + BadRow.excerpt(row.start().text()));
    }
    return described;
  }

  Dialect dialect() throws IOException {
    Header header = findHeader();
    Separator separator = header == null ? separatorWithoutHeader() : header.separator();
    List<Row> rows = read(separator, ROWS_FOR_THE_PRICES);
    int start = header == null ? remarks(rows) : rows.indexOf(header.row()) + 1;
    List<Row> leading = List.copyOf(rows.subList(0, start));
    List<Row> data = rows.subList(start, rows.size());
    Layout layout = Layout.of(separator, columns, header, data);
    List<Row> whole = data.stream().filter(layout::isWhole).toList();
    checkTitles(leading, whole, layout, header);
    List<WrittenPrice> prices =
        whole.stream()
            .map(row -> WrittenPrice.parse(layout.pickIfWhole(row).getOrDefault(Column.PRICE, "")))
            .filter(Objects::nonNull)
            .toList();
    return new Dialect(
        leading,
        header,
        layout,
        PriceFormat.of(prices, separator, options.decimalMark()),
        2 * whole.size() < data.size());
  }

  /** Takes the last header above the data, since a title such as "Sales by value" is one too. */
  private @Nullable Header findHeader() throws IOException {
    List<Header> headers = new ArrayList<>();
    rowsBySeparator.forEach(
        (separator, rows) ->
            rows.stream()
                .limit(MAX_LEADING_ROWS)
                .map(row -> Header.of(row, separator, columns, options.columnNames()))
                .filter(Objects::nonNull)
                .filter(header -> header.problem() == null || !holdsData(header))
                // Spaces, which are tried last, also occur around and inside names.
                .filter(header -> !separator.isSpace() || at(offset(header), headers).isEmpty())
                .forEachOrdered(headers::add));
    long dataStart = headers.stream().mapToLong(this::firstRowUnder).min().orElse(0);
    Header last =
        headers.stream()
            .filter(header -> offset(header) < dataStart)
            .max(comparingLong(Head::offset))
            .orElse(null);
    if (last == null) {
      return null;
    }
    List<Header> usable =
        at(offset(last), headers).stream().filter(header -> header.problem() == null).toList();
    if (usable.size() > 1) {
      throw twoReadings(last.row(), usable.stream().map(Header::separator).toList());
    }
    if (usable.isEmpty()) {
      throw file.failure(
          last.row().start(),
          "this looks like a header, but %s. Name the columns to read with --columns."
              .formatted(last.problem()));
    }
    return usable.get(0);
  }

  private static boolean holdsData(Header header) {
    return header.separator().isSpace()
        ? hasDigit(header.row().start().text())
        : header.row().fields().stream().anyMatch(Head::isNumber);
  }

  private static List<Header> at(long offset, List<Header> headers) {
    return headers.stream().filter(header -> offset(header) == offset).toList();
  }

  private static long offset(Header header) {
    return header.row().start().offset();
  }

  private long firstRowUnder(Header header) {
    List<Row> rows = requireNonNull(rowsBySeparator.get(header.separator()));
    List<Row> below = rows.subList(rows.indexOf(header.row()) + 1, rows.size());
    Layout layout = Layout.of(header.separator(), columns, header, below);
    return below.stream()
        .filter(row -> header.problem() == null && layout.isWhole(row))
        .mapToLong(row -> row.start().offset())
        .findFirst()
        .orElse(Long.MAX_VALUE);
  }

  private Separator separatorWithoutHeader() throws IOException {
    List<Separator> possible = new ArrayList<>();
    for (Map.Entry<Separator, List<Row>> entry : rowsBySeparator.entrySet()) {
      List<Row> data = entry.getValue().subList(remarks(entry.getValue()), entry.getValue().size());
      if (data.isEmpty()) {
        return entry.getKey();
      }
      if (2 * data.stream().filter(row -> couldBeData(row, entry.getKey())).count()
          >= data.size()) {
        possible.add(entry.getKey());
      }
    }
    if (possible.contains(new Separator('\t'))) {
      possible.remove(SPACES);
    }
    List<Row> rows = rowsBySeparator.values().iterator().next();
    Row first = rows.get(remarks(rows));
    boolean chosen = options.separators().size() == 1;
    if (options.columnNames().isEmpty() && (chosen || possible.size() == 1)) {
      return chosen ? options.separators().get(0) : possible.get(0);
    }
    Line line = first.start();
    if (line.problem() != null) {
      throw file.failure(line, line.problem());
    }
    if (!options.columnNames().isEmpty()) {
      throw file.failure(
          line, "no line at the top names the columns " + options.columnNames() + ".");
    }
    throw possible.isEmpty()
        ? file.failure(
            line,
            "no header is known, and most rows are not %s under any usual separator. Give the header's names with --columns, or the separator with --separator."
                .formatted(columns))
        : twoReadings(first, possible);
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
    boolean priced = columns.contains(Column.PRICE);
    String id = row.start().text().startsWith("\"") ? "" : fields.get(0);
    // A comma in the first field is no sign of a wrong cut if it is a decimal mark, or if a
    // separator that text seldom holds gives a price.
    boolean commaIsText = isNumber(id) || (priced && !separator.isSpace());
    boolean cutWrongly =
        id.matches("(?s).*[\t;|].*")
            || (id.contains(",") && !commaIsText)
            || fields.get(1).matches("[;,|].*");
    int firstNumber = row.filledWidth() == columns.size() ? last : 0;
    return !cutWrongly && (!priced || fields.stream().skip(firstNumber).anyMatch(Head::isNumber));
  }

  private BadInput twoReadings(Row row, List<Separator> separators) throws IOException {
    return file.failure(
        row.start(),
        "the fields could be separated by %s or by %s. Say which with --separator, or give the header's names with --columns."
            .formatted(separators.get(0), separators.get(1)));
  }

  /** Refuses a line that is a title and a row alike, such as "Orders March 2024". */
  private void checkTitles(
      List<Row> leading, List<Row> whole, Layout layout, @Nullable Header header)
      throws IOException {
    boolean priced = columns.contains(Column.PRICE);
    boolean numbered =
        whole.stream().skip(header == null ? 1 : 0).allMatch(row -> hasNumberedId(row, layout));
    // Without a price or a real separator, so many titles read as rows that the id must tell.
    boolean idTells = numbered && (!priced || layout.separator().isSpace());
    for (Row title : leading.subList(0, header == null ? 0 : leading.size() - 1)) {
      if (layout.isWhole(title) && !isRemark(title) && (!idTells || hasNumberedId(title, layout))) {
        throw file.failure(
            title.start(),
            "this could be a title or a row. If it is a title, start it with \"# \"; if it is a row, move it below the header.");
      }
    }
    if (header == null
        && priced
        && numbered
        && whole.size() > 1
        && options.separators().size() > 1) {
      List<String> first = whole.get(0).fields();
      if (!hasDigit(first.get(0)) && !hasDigit(first.get(1))) {
        throw file.failure(
            whole.get(0).start(),
            "this could be a title or a row. If it is a title, start it with \"# \"; if it is a row, give --separator.");
      }
    }
  }

  private static boolean hasNumberedId(Row row, Layout layout) {
    return hasDigit(row.fields().get(layout.positions().get(0)));
  }

  /** Counts the remarks at the top. */
  private int remarks(List<Row> rows) {
    return (int) rows.stream().limit(MAX_LEADING_ROWS).takeWhile(this::isRemark).count();
  }

  /** {@code # 12,tea,3} is no remark, but an order with a number. */
  private boolean isRemark(Row row) {
    return REMARK.matcher(row.start().text()).matches()
        && !(row.filledWidth() == columns.size() && hasDigit(row.fields().get(0)));
  }

  private static boolean isNumber(String text) {
    return WrittenPrice.parse(text) != null;
  }

  static boolean hasDigit(String text) {
    return text.codePoints().anyMatch(Character::isDigit);
  }
}
