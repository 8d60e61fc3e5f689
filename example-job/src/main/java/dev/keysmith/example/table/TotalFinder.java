package dev.keysmith.example.table;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a line that could be a report's total. No list has every word for "total", so it also looks
 * at what adds up. Finding one suspect is enough: the job fails, and asks for {@code --totals}.
 */
final class TotalFinder {
  private static final String WORDS =
      "Total|Totals|Subtotal|Sub-total|Grand total|Grand Total|Sum|Summe|Gesamt|Overall|Average|Итого|合计|总计|合計";
  private static final Pattern KNOWN_ID =
      Pattern.compile("(?iu)(?:" + WORDS + "|(?:grand |sub-?)totals|page):?");
  private static final Pattern KNOWN_WORD =
      Pattern.compile("(?iu)(?<![\\p{L}\\p{N}])(?:" + WORDS + ")(?![\\p{L}\\p{N}])");

  /** Every row is looked up here, which is much quicker than matching a pattern. */
  private static final Set<String> KNOWN_LABELS =
      Stream.of(WORDS.split("\\|", -1))
          .flatMap(w -> Stream.of(w, w.toLowerCase(Locale.ROOT), w.toUpperCase(Locale.ROOT)))
          .flatMap(word -> Stream.of(word, word + ":"))
          .collect(toSet());

  // A total may be a little under the sum of the rounded prices, or over it by a tax.
  private static final double LEAST_RATIO = 0.99;
  private static final double GREATEST_RATIO = 1.3;

  private static final double HALF_A_CENT = 0.005;

  /** One price often equals the sum of two others by chance. */
  private static final int FEW_LINES = 3;

  /** No order line is as dear as this many others together. */
  private static final int MANY_LINES = 500;

  /** A row that has been read as an order. */
  record OrderLine(Row row, String id, String product, double price) {}

  private final boolean idsHaveDigits;
  private final boolean idsAreOneWord;
  private final double sumOfFirst;
  private final long subtotalAt;
  private double sumAbove;
  private long linesAbove;
  private String lastId = "";
  private boolean lastHadALabel;
  private boolean ordersHaveLabels;
  private @Nullable OrderLine suspectIfLast;

  /** Takes the lines at the top of the file, and the offset at which the caller starts to read. */
  TotalFinder(List<OrderLine> first, long start) {
    idsHaveDigits = 2 * first.stream().filter(l -> Row.hasDigit(l.id())).count() > first.size();
    idsAreOneWord = 2 * first.stream().filter(l -> l.id().contains(" ")).count() < first.size();
    List<OrderLine> unlabelled = first.stream().filter(line -> !isLabel(line.id())).toList();
    sumOfFirst = sum(unlabelled);
    subtotalAt = Math.max(findOrderSubtotal(unlabelled), findSectionSubtotal(unlabelled));
    // A later split misses some lines above it, but then has many.
    first.stream().filter(line -> line.row().offset() < start).forEach(this::add);
    suspectIfLast = null;
  }

  static boolean isKnownId(String id) {
    return !Row.hasDigit(id) && KNOWN_ID.matcher(id).matches();
  }

  private static boolean isKnownLabel(String text) {
    return !Row.hasDigit(text) && KNOWN_LABELS.contains(text);
  }

  /** Takes each line in turn. */
  boolean couldBeATotal(OrderLine line) {
    // Near the top of a file, a total may be of the lines below.
    double sum = linesAbove < 2 && !isSum(line, sumAbove) ? sumOfFirst : sumAbove;
    double ratio = sum == 0 ? 0 : line.price() / sum;
    add(line);
    if (isKnownLabel(line.product()) || line.row().offset() == subtotalAt) {
      return true;
    }
    return ratio >= LEAST_RATIO
        && (lastHadALabel
            || ((ratio <= GREATEST_RATIO || linesAbove > MANY_LINES)
                && line.row().fields().stream().anyMatch(KNOWN_WORD.asPredicate())));
  }

  /** The file's last line, if it adds up all the others, or if its id alone is a label. */
  @Nullable OrderLine suspectAtTheEnd() {
    return suspectIfLast;
  }

  private void add(OrderLine line) {
    boolean hasLabel = isLabel(line.id());
    ordersHaveLabels |= lastHadALabel && !hasLabel;
    boolean addsUp =
        linesAbove > MANY_LINES
            ? sumAbove > 0 && line.price() >= LEAST_RATIO * sumAbove
            : linesAbove >= FEW_LINES && isSum(line, sumAbove);
    suspectIfLast =
        (addsUp && !line.id().equals(lastId)) || (hasLabel && !ordersHaveLabels) ? line : null;
    lastId = line.id();
    lastHadALabel = hasLabel;
    sumAbove += line.price();
    linesAbove++;
  }

  /** Whether an id is words where most of the file's are numbers or codes. */
  private boolean isLabel(String id) {
    return idsHaveDigits && (!Row.hasDigit(id) || (idsAreOneWord && id.indexOf(' ') >= 0));
  }

  /** If each order has a line that is the sum of its others, the first one's offset; or else -1. */
  private static long findOrderSubtotal(List<OrderLine> lines) {
    List<List<OrderLine>> orders =
        new ArrayList<>(
            lines.stream()
                .collect(groupingBy(OrderLine::id, LinkedHashMap::new, toList()))
                .values());
    if (lines.size() > MANY_LINES) {
      orders.remove(orders.size() - 1); // It may go on below the first lines.
    }
    List<OrderLine> subtotals = orders.stream().flatMap(TotalFinder::subtotalOf).toList();
    // Orders of two lines may just have two products that cost the same.
    boolean found =
        orders.size() > 1
            && subtotals.size() == orders.size()
            && orders.stream().anyMatch(order -> order.size() >= FEW_LINES);
    return found ? subtotals.get(0).row().offset() : -1;
  }

  /** The same for a file whose first two sections, such as months, each end with their sum. */
  private static long findSectionSubtotal(List<OrderLine> lines) {
    long first = -1;
    double sum = 0;
    for (int i = 0, sectionStart = 0; i < lines.size(); i++) {
      OrderLine line = lines.get(i);
      if (i - sectionStart < 2 || !isSum(line, sum) || line.id().equals(lines.get(i - 1).id())) {
        sum += line.price();
      } else if (first >= 0) {
        return first;
      } else {
        first = line.row().offset();
        sectionStart = i + 1;
        sum = 0;
      }
    }
    return -1;
  }

  private static Stream<OrderLine> subtotalOf(List<OrderLine> order) {
    double sum = sum(order);
    return order.stream().filter(line -> isSum(line, sum - line.price())).limit(1);
  }

  private static double sum(List<OrderLine> lines) {
    return lines.stream().mapToDouble(OrderLine::price).sum();
  }

  private static boolean isSum(OrderLine line, double sum) {
    return line.price() != 0 && Math.abs(line.price() - sum) < HALF_A_CENT;
  }
}
