package dev.keysmith.example.table;

import java.util.List;
import java.util.Locale;

/** What stands between fields. A space stands for any run of spaces and tabs. */
public record Separator(char symbol) {
  public static final List<Separator> USUAL =
      "\t;,| ".chars().mapToObj(c -> new Separator((char) c)).toList();

  /** Reads one character, or the name of one that is awkward to type. */
  public static Separator parse(String text) {
    String symbol =
        switch (text.toLowerCase(Locale.ROOT)) {
          case "tab", "\\t" -> "\t";
          case "space" -> " ";
          case "comma" -> ",";
          case "semicolon" -> ";";
          default -> text;
        };
    if (symbol.length() != 1 || "\"\r\n".contains(symbol)) {
      throw new IllegalArgumentException(
          "give one character that is no quote or line end, or tab, space, comma or semicolon");
    }
    return new Separator(symbol.charAt(0));
  }

  boolean isSpace() {
    return symbol == ' ';
  }

  @Override
  public String toString() {
    return switch (symbol) {
      case '\t' -> "tabs";
      case ' ' -> "spaces";
      case ',' -> "commas";
      case ';' -> "semicolons";
      default -> "'" + symbol + "'";
    };
  }
}
