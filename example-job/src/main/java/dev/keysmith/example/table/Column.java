package dev.keysmith.example.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.keysmith.example.text.BadRow;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;

/** A column that the jobs read, and the names that headers give it. */
public enum Column {
  ORDER("order id"),
  PRODUCT("product id"),
  PRICE("price"),
  NAME("name");

  /** The doubt about a name that does not mean this column. */
  static final int UNKNOWN = Integer.MAX_VALUE;

  private static final int MAX_NAME_LENGTH = 80;
  private static final Pattern UNIT =
      Pattern.compile(
          "[(\\[].*|(?<=.)(?:[ _-]in)?[ _-]*(?:usd|eur|gbp|chf|cny|rmb|jpy|inr|cad|aud)$");
  private static final Pattern DECORATION = Pattern.compile("[^\\p{L}\\p{N}]");
  private static final Pattern REMARK = Pattern.compile("#(?:\\s\\D*)?");
  private static final Pattern ROUNDED = Pattern.compile("\\d(?:[.,]\\d+)?E\\+\\d\\d");
  private static final Map<String, Integer> DOUBTS = loadNames();

  private final String label;

  Column(String label) {
    this.label = label;
  }

  /** Refuses an empty field, and what spreadsheets and reports leave in the place of an id. */
  void check(String text) throws BadRow {
    if (text.isEmpty()) {
      throw new BadRow("the " + label + " is empty.");
    }
    if (this == ORDER && text.charAt(0) == '#' && REMARK.matcher(text).matches()) {
      throw new BadRow("this is a remark, not an order.");
    }
    if ((this == ORDER || this == PRODUCT)
        && text.indexOf('+') >= 0
        && ROUNDED.matcher(text).matches()) {
      throw new BadRow("a spreadsheet has rounded a long id. Export the ids again, as text.");
    }
  }

  /** How doubtful it is that a {@link #plain} name means this column: 1 is the surest. */
  int doubt(String plainName) {
    return DOUBTS.getOrDefault(name() + plainName, UNKNOWN);
  }

  /** Drops case, accents, punctuation and a unit: {@code Unit_Price (€)} is {@code unitprice}. */
  static String plain(String name) {
    if (name.length() > MAX_NAME_LENGTH) {
      return "";
    }
    String letters = Normalizer.normalize(name, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
    return DECORATION.matcher(UNIT.matcher(letters).replaceFirst("")).replaceAll("");
  }

  private static Map<String, Integer> loadNames() {
    Properties names = new Properties();
    try (Reader in =
        new InputStreamReader(
            requireNonNull(Column.class.getResourceAsStream("column-names.properties")), UTF_8)) {
      names.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, Integer> doubts = new HashMap<>();
    for (String key : names.stringPropertyNames()) {
      String[] columnAndDoubt = key.split("\\.", -1);
      for (String name : names.getProperty(key).split(" ", -1)) {
        doubts.put(columnAndDoubt[0] + plain(name), Integer.valueOf(columnAndDoubt[1]));
      }
    }
    return doubts;
  }

  @Override
  public String toString() {
    return label;
  }
}
