package dev.keysmith.example.table;

import dev.keysmith.example.table.TableOptions.Quotes;
import dev.keysmith.example.text.BadInput;
import dev.keysmith.example.text.Line;
import dev.keysmith.example.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns lines into rows. Quotes that are valid CSV enclose a field; other quotes are text. */
final class Splitter {
  /** Bounds the search for the end of a quote that never closes. */
  private static final int MAX_LINES_IN_A_ROW = 1000;

  /** A properly quoted field, or a quote after a backslash, shows that quotes are not text. */
  private static final Predicate<String> SHOWS_QUOTING =
      Pattern.compile("\"(?:[^\"]++|\"\")*+\"|\".*\\\\\".*").asMatchPredicate();

  private final Quotes quotes;
  private final FieldParser parser;

  Splitter(Separator separator, Quotes quotes) {
    this.quotes = quotes;
    this.parser = new FieldParser(separator);
  }

  /** Returns the next row that is not blank, or null at the end of the file. */
  @Nullable Row next(Lines lines) throws BadInput {
    for (Line line = lines.next(); line != null; line = lines.next()) {
      Row row = asCsv(line);
      if (row == null && hasQuotes(line) && parser.endedInQuotes()) {
        row = joinFollowingLines(line, lines);
      }
      if (row == null) {
        row = asPlainText(line);
      }
      if (row.filledWidth() > 0 || row.problem() != null) {
        return row;
      }
    }
    return null;
  }

  /** Reads a line as a row by itself. */
  Row alone(Line line) {
    Row row = asCsv(line);
    return row != null ? row : asPlainText(line);
  }

  private @Nullable Row asCsv(Line line) {
    List<String> fields = hasQuotes(line) ? parser.asCsv(line.text()) : null;
    return fields == null ? null : new Row(List.of(line), fields, line.problem());
  }

  private Row asPlainText(Line line) {
    List<String> fields = parser.asPlainText(line.text());
    boolean broken =
        hasQuotes(line) && (quotes == Quotes.CSV || fields.stream().anyMatch(SHOWS_QUOTING));
    String problem =
        "its quotes are not valid CSV. Close each, and double those inside a field; or, if quotes are text in this file, add --quotes none.";
    return new Row(List.of(line), fields, broken ? problem : line.problem());
  }

  /** Whether a line would end a row that an earlier line left in quotes. */
  boolean couldEndARow(Line line) {
    return hasQuotes(line) && parser.asCsv('"' + line.text()) != null;
  }

  private boolean hasQuotes(Line line) {
    return quotes != Quotes.NONE && line.text().indexOf('"') >= 0;
  }

  /** Reads on to where an open quote closes. If it does not, puts the lines back. */
  private @Nullable Row joinFollowingLines(Line first, Lines lines) throws BadInput {
    List<Line> joined = new ArrayList<>(List.of(first));
    StringBuilder text = new StringBuilder(first.text());
    String problem = first.problem();
    for (Line line = lines.next(); line != null; line = lines.next()) {
      joined.add(line);
      text.append('\n').append(line.text());
      problem = problem == null ? line.problem() : problem;
      if (joined.size() > MAX_LINES_IN_A_ROW || text.length() > Lines.MAX_BYTES) {
        break;
      }
      List<String> fields = couldEndARow(line) ? parser.asCsv(text.toString()) : null;
      if (fields != null) {
        return new Row(joined, fields, problem);
      }
      if (hasQuotes(line) && !parser.endedInQuotes()) {
        break;
      }
    }
    for (int i = joined.size() - 1; i > 0; i--) {
      lines.putBack(joined.get(i));
    }
    return null;
  }
}
