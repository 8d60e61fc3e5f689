package dev.keysmith.example.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts the text of one row into fields, without the spaces around them. */
final class FieldParser {
  private static final Pattern QUOTED_OR_TAB =
      Pattern.compile("(?<!\\S)\"(?:[^\"]++|\"\")*+\"?|\t");

  private static final int USUAL_MAX_FIELDS = 8;

  private final Separator separator;

  /** FastCSV's faster parser, which cannot take spaces around quotes. */
  private Iterator<List<String>> strict;

  private Iterator<List<String>> relaxed;

  private List<String> fields = new ArrayList<>(USUAL_MAX_FIELDS);
  private String input = "";
  private int position;
  private boolean endedInQuotes;

  FieldParser(Separator separator) {
    this.separator = separator;
    this.strict = newCsvReader(/* trims= */ false);
    this.relaxed = newCsvReader(/* trims= */ true);
  }

  /** Cuts at every separator. */
  List<String> asPlainText(String row) {
    String text = separator.isSpace() ? row.replace('\t', ' ') : row;
    fields = new ArrayList<>(USUAL_MAX_FIELDS);
    for (int from = 0, to = 0; to >= 0; from = to + 1) {
      to = text.indexOf(separator.symbol(), from);
      add(text.substring(from, to < 0 ? text.length() : to), /* quoted= */ false);
    }
    return fields;
  }

  /** Returns null if the text is not a whole row of CSV. */
  @Nullable List<String> asCsv(String row) {
    input = (separator.isSpace() ? unquotedTabsAsSpaces(row) : row) + '\n';
    position = 0;
    endedInQuotes = false;
    fields = new ArrayList<>(USUAL_MAX_FIELDS);
    boolean padded =
        row.contains(" \"")
            || row.contains("\" ")
            || (separator.symbol() != '\t' && row.indexOf('\t') >= 0);
    try {
      (padded ? relaxed : strict).next();
      return endedInQuotes ? null : fields;
    } catch (CsvParseException e) {
      if (!(e.getCause() instanceof CsvParseException)) {
        throw e; // FastCSV wraps whatever is thrown, even an OutOfMemoryError.
      }
      if (padded) {
        relaxed = newCsvReader(/* trims= */ true);
      } else {
        strict = newCsvReader(/* trims= */ false);
      }
      return null;
    }
  }

  /** Whether the last text given to {@link #asCsv} lacked only a closing quote. */
  boolean endedInQuotes() {
    return endedInQuotes;
  }

  private static String unquotedTabsAsSpaces(String row) {
    return QUOTED_OR_TAB
        .matcher(row)
        .replaceAll(m -> m.group().equals("\t") ? " " : Matcher.quoteReplacement(m.group()));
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
  private Iterator<List<String>> newCsvReader(boolean trims) {
    return CsvReader.builder()
        .fieldSeparator(separator.symbol())
        .trimWhitespacesAroundQuotes(trims)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .build(new Collector(), new Feed())
        .iterator();
  }

  private final class Feed extends Reader {
    @Override
    public int read(char[] target, int at, int room) {
      // FastCSV reads past a line end only inside quotes. Closing them readies it for the next row.
      if (position == input.length()) {
        endedInQuotes = true;
        input = "\"\n";
        position = 0;
      }
      int count = Math.min(room, input.length() - position);
      input.getChars(position, position + count, target, at);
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
