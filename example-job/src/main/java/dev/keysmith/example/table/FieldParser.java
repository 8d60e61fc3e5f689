package dev.keysmith.example.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts the text of one row into fields, without the spaces around them. */
final class FieldParser {
  private static final String QUOTED = "(\"(?:[^\"]++|\"\")*+\"?)";

  private final Separator separator;

  /** Finds what FastCSV cannot take: padding around quotes, and a tab in the place of a space. */
  private final Pattern untidy;

  private Iterator<List<String>> csv;
  private List<String> fields = new ArrayList<>();
  private String input = "";
  private int position;
  private boolean endedInQuotes;

  FieldParser(Separator separator) {
    this.separator = separator;
    this.csv = newCsvReader();
    String symbol = "\\x{%x}".formatted((int) separator.symbol());
    String padding = "[ \t&&[^" + symbol + "]]*+";
    this.untidy =
        Pattern.compile(
            separator.isSpace()
                ? "(?<!\\S)" + QUOTED + "|\t"
                : "(?<![^" + symbol + "])" + padding + QUOTED + padding);
  }

  /** Cuts at every separator. */
  List<String> asPlainText(String row) {
    String text = separator.isSpace() ? row.replace('\t', ' ') : row;
    fields = new ArrayList<>(fields.size());
    for (int from = 0, to = 0; to >= 0; from = to + 1) {
      to = text.indexOf(separator.symbol(), from);
      add(text.substring(from, to < 0 ? text.length() : to), /* quoted= */ false);
    }
    return fields;
  }

  /** Returns null if the text is not a whole row of CSV. */
  @Nullable List<String> asCsv(String row) {
    boolean padded =
        (row.indexOf(' ') >= 0 && (row.contains(" \"") || row.contains("\" ")))
            || (separator.symbol() != '\t' && row.indexOf('\t') >= 0);
    input = padded ? untidy.matcher(row).replaceAll(m -> m.group(1) == null ? " " : "$1") : row;
    position = 0;
    endedInQuotes = false;
    fields = new ArrayList<>(fields.size());
    try {
      csv.next();
      return endedInQuotes ? null : fields;
    } catch (CsvParseException e) {
      if (!(e.getCause() instanceof CsvParseException)) {
        throw e; // FastCSV wraps whatever is thrown, even an OutOfMemoryError.
      }
      csv = newCsvReader();
      return null;
    }
  }

  /** Whether the last text given to {@link #asCsv} lacked only a closing quote. */
  boolean endedInQuotes() {
    return endedInQuotes;
  }

  private void add(String field, boolean quoted) {
    int from = 0;
    int to = field.length();
    while (from < to && isPadding(field.charAt(from))) {
      from++;
    }
    while (from < to && isPadding(field.charAt(to - 1))) {
      to--;
    }
    if (from < to || quoted || !separator.isSpace()) {
      fields.add(field.substring(from, to));
    }
  }

  /** Unlike {@link String#strip}, this includes no-break spaces. */
  private static boolean isPadding(char c) {
    return c <= ' ' ? Character.isWhitespace(c) : c >= '\u00A0' && Character.isSpaceChar(c);
  }

  /** A reader costs too much to make for each row, so one is fed all rows in turn. */
  private Iterator<List<String>> newCsvReader() {
    return CsvReader.builder()
        .fieldSeparator(separator.symbol())
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .build(new Collector(), new Feed())
        .iterator();
  }

  /** Gives FastCSV the row and a line end. */
  private final class Feed extends Reader {
    @Override
    public int read(char[] target, int at, int room) {
      // FastCSV reads past a line end only inside quotes. Closing them readies it for the next row.
      if (position > input.length()) {
        endedInQuotes = true;
        input = "\"";
        position = 0;
      }
      int count = Math.min(room, input.length() - position);
      input.getChars(position, position + count, target, at);
      if (count < room) {
        target[at + count++] = '\n';
      }
      position += count;
      return count;
    }

    @Override
    public void close() {}
  }

  private final class Collector extends AbstractBaseCsvCallbackHandler<List<String>> {
    @Override
    protected void handleField(int index, char[] text, int offset, int length, boolean quoted) {
      add(new String(text, offset, length), quoted);
    }

    @Override
    protected List<String> buildRecord() {
      return fields;
    }
  }
}
