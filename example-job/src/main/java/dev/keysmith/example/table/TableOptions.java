package dev.keysmith.example.table;

import java.util.List;
import org.apache.hadoop.conf.Configuration;

/**
 * What the user says about a table, in place of what each of its files shows.
 *
 * @param separators the ones to try
 * @param mixedCurrencies whether prices are read without regard to their currency
 * @param columnNames the header's name for each column, or none
 */
public record TableOptions(
    List<Separator> separators,
    Quotes quotes,
    DecimalMark decimalMark,
    boolean mixedCurrencies,
    Totals totals,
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

  /** What to do with lines that look like a report's totals. */
  public enum Totals {
    AUTO,
    SKIP,
    NONE
  }

  /** Stores the options for the tasks. */
  public void store(Configuration conf, Table<?> table) {
    // As a number, since a job's XML cannot hold every character.
    conf.setInt(key(table, "separator"), separators.size() == 1 ? separators.get(0).symbol() : -1);
    conf.setEnum(key(table, "quotes"), quotes);
    conf.setEnum(key(table, "decimal"), decimalMark);
    conf.setBoolean(key(table, "mixed-currencies"), mixedCurrencies);
    conf.setEnum(key(table, "totals"), totals);
    conf.set(key(table, "columns"), String.join(",", columnNames));
  }

  static TableOptions load(Configuration conf, Table<?> table) {
    int symbol = conf.getInt(key(table, "separator"), -1);
    String names = conf.getRaw(key(table, "columns"));
    return new TableOptions(
        symbol < 0 ? Separator.USUAL : List.of(new Separator((char) symbol)),
        conf.getEnum(key(table, "quotes"), Quotes.AUTO),
        conf.getEnum(key(table, "decimal"), DecimalMark.AUTO),
        conf.getBoolean(key(table, "mixed-currencies"), false),
        conf.getEnum(key(table, "totals"), Totals.AUTO),
        names == null || names.isEmpty() ? List.of() : List.of(names.split(",", -1)));
  }

  private static String key(Table<?> table, String option) {
    return "keysmith.example." + table.files().name() + "." + option;
  }
}
