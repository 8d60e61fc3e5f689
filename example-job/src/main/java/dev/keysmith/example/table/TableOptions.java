package dev.keysmith.example.table;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a table, in place of what each of its files shows.
 *
 * @param separators the ones to try
 * @param mixedCurrencies whether prices are read without regard to their currency
 * @param totals the labels of the lines to pass over, or {@link #NO_TOTALS}
 * @param columnNames the header's name for each column, or none
 */
public record TableOptions(
    List<Separator> separators,
    Quotes quotes,
    DecimalMark decimalMark,
    boolean mixedCurrencies,
    List<String> totals,
    List<String> columnNames) {
  /** What a double quote at the start of a field means. */
  public enum Quotes {
    AUTO,
    CSV,
    NONE
  }

  /** What stands before the decimals of a price. */
  public enum DecimalMark {
    AUTO,
    POINT,
    COMMA
  }

  /** In place of the labels of totals: there are none, so no line is suspected. */
  public static final String NO_TOTALS = "none";

  boolean looksForTotals() {
    return !totals.equals(List.of(NO_TOTALS));
  }

  /** Matches a field that is one of the labels, in which {@code *} stands for any text. */
  Predicate<String> isTotalLabel() {
    String labels =
        totals.stream()
            .map(label -> Pattern.quote(label).replace("*", "\\E.*\\Q"))
            .collect(joining("|"));
    return Pattern.compile("(?ius)" + labels).asMatchPredicate();
  }

  /** Stores the options for the tasks. */
  public void store(Configuration conf, Table<?> table) {
    // As a number, since a job's XML cannot hold every character.
    conf.setInt(key(table, "separator"), separators.size() == 1 ? separators.get(0).symbol() : -1);
    conf.setEnum(key(table, "quotes"), quotes);
    conf.setEnum(key(table, "decimal"), decimalMark);
    conf.setBoolean(key(table, "mixed-currencies"), mixedCurrencies);
    conf.set(key(table, "totals"), String.join(",", totals));
    conf.set(key(table, "columns"), String.join(",", columnNames));
  }

  static TableOptions load(Configuration conf, Table<?> table) {
    int symbol = conf.getInt(key(table, "separator"), -1);
    return new TableOptions(
        symbol < 0 ? Separator.USUAL : List.of(new Separator((char) symbol)),
        conf.getEnum(key(table, "quotes"), Quotes.AUTO),
        conf.getEnum(key(table, "decimal"), DecimalMark.AUTO),
        conf.getBoolean(key(table, "mixed-currencies"), false),
        list(conf.getRaw(key(table, "totals"))),
        list(conf.getRaw(key(table, "columns"))));
  }

  private static List<String> list(@Nullable String joined) {
    return joined == null || joined.isEmpty() ? List.of() : List.of(joined.split(",", -1));
  }

  private static String key(Table<?> table, String option) {
    return "keysmith.example." + table.files().name() + "." + option;
  }
}
