package dev.keysmith.example.table;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells a report's totals from the orders in one split. No list has every word for "total", so a
 * line is also suspected where its price adds up.
 */
final class TotalLines {
  private static final Pattern KNOWN_LABEL =
      Pattern.compile(
          "(?iu)(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|итого|合计|总计|合計|average|page):?");

  /** A report may add up prices that it shows rounded. */
  private static final double ROUNDING = 0.01;

  /** One price often equals the sum of two others by chance. */
  private static final int MIN_ROWS_FOR_AN_EXACT_SUM = 3;

  private final boolean idsHaveDigits;
  private final boolean idsAreOneWord;
  private final double sumOfFirstOrders;
  private double sumAbove;
  private long ordersAbove;
  private boolean lastWasTheSum;

  /** A row at the top of the file. */
  record FirstOrder(long offset, String id, double price) {}

  TotalLines(List<FirstOrder> first, long splitStart) {
    idsHaveDigits = 2 * first.stream().filter(o -> Row.hasDigit(o.id())).count() > first.size();
    idsAreOneWord = 2 * first.stream().filter(o -> o.id().contains(" ")).count() < first.size();
    List<FirstOrder> orders = first.stream().filter(order -> !isLabel(order.id())).toList();
    sumOfFirstOrders = orders.stream().mapToDouble(FirstOrder::price).sum();
    // These are all the orders above the split, or enough that no single price reaches their sum.
    orders.stream().filter(order -> order.offset() < splitStart).forEach(o -> add(o.price()));
  }

  static boolean isKnownLabel(String id) {
    return !Row.hasDigit(id) && KNOWN_LABEL.matcher(id).matches();
  }

  /** Whether an id is words where most of the file's are numbers or codes. */
  boolean isLabel(String id) {
    return idsHaveDigits && (!Row.hasDigit(id) || (idsAreOneWord && id.contains(" ")));
  }

  /** Takes each row in turn. Returns whether it has a label and is as dear as the orders above. */
  boolean couldBeATotal(String id, double price) {
    if (!isLabel(id)) {
      add(price);
      return false;
    }
    lastWasTheSum = false;
    // At the top of a file, a total would be of the orders below.
    double sum = ordersAbove < 2 ? sumOfFirstOrders : sumAbove;
    return Math.abs(price) >= Math.abs(sum) * (1 - ROUNDING);
  }

  private void add(double price) {
    lastWasTheSum =
        ordersAbove >= MIN_ROWS_FOR_AN_EXACT_SUM
            && price != 0
            && Math.abs(price - sumAbove) < ROUNDING / 2;
    sumAbove += price;
    ordersAbove++;
  }

  /** At the end of a file, this gives away a total whose label looks like an id. */
  boolean lastWasTheSum() {
    return lastWasTheSum;
  }
}
