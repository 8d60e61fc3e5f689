package dev.keysmith.example.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says what is wrong with one row. Unlike a {@link BadInput}, it can be skipped. */
public final class BadRow extends Exception {
  private static final long serialVersionUID = 1;
  private static final Pattern EXCERPT = Pattern.compile("(?s)^(.{120}).+");
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\t\n]]");

  /** Has no stack trace, since a job may skip millions. */
  public BadRow(String problem) {
    super(problem, null, false, false);
  }

  /** The start of some input, on one line and safe to print. */
  public static String excerpt(String text) {
    String start = EXCERPT.matcher(text).replaceFirst("$1...");
    return printable(start).replace("\t", "\\t").replace("\n", "\\n");
  }

  /** Spells out the control characters that a terminal would obey. */
  public static String printable(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(c -> Matcher.quoteReplacement("\\u%04X".formatted((int) c.group().charAt(0))));
  }
}
