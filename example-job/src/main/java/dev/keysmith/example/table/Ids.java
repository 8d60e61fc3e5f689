package dev.keysmith.example.table;

import dev.keysmith.example.text.BadRow;
import java.util.Map;
import java.util.regex.Pattern;

/** Refuses what spreadsheets and reports leave in the place of an id. */
final class Ids {
  private static final Pattern TOTAL_OR_REMARK =
      Pattern.compile(
          "(?iu)#(?:\\s.*)?|(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|итого|合计|总计|合計|page):?");
  private static final Pattern ROUNDED = Pattern.compile("\\d(?:[.,]\\d+)?E\\+\\d\\d");

  private Ids() {}

  static void check(Map<Column, String> row) throws BadRow {
    String order = row.getOrDefault(Column.ORDER, "");
    if (!Row.hasDigit(order) && TOTAL_OR_REMARK.matcher(order).matches()) {
      throw new BadRow("this is a total, a page number or a remark, not an order.");
    }
    if (isRounded(order) || isRounded(row.getOrDefault(Column.PRODUCT, ""))) {
      throw new BadRow("a spreadsheet has rounded a long id. Export the ids again, as text.");
    }
  }

  private static boolean isRounded(String id) {
    return id.indexOf('+') >= 0 && ROUNDED.matcher(id).matches();
  }
}
