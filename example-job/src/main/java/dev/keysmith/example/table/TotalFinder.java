package dev.keysmith.example.table;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds a line that could be a report's total. No list has every word for "total", so it looks at
 * what adds up. Even a subtotal gives itself away: the first is the sum of all the lines above it.
 * One line is enough, because the job then fails and the user names the labels.
 */
final class TotalFinder {
  private static final String WORDS =
      "(?:grand |sub-?)?totals?|sum|summe|gesamt|overall|average|mean|итого|合计|总计|合計";
  private static final Pattern KNOWN_ID = Pattern.compile("(?iu)(?:" + WORDS + "|page):?");
  private static final Pattern KNOWN_WORD = wholeWords(WORDS);

  /** A report may add up prices that it shows rounded, and so be off by this share. */
  private static final double ROUNDING = 0.01;

  private static final double HALF_A_CENT = 0.005;

  /** One price often equals the sum of two others by chance. */
  private static final int MIN_LINES_FOR_A_BARE_SUM = 3;

  /** A row that has been read as an order. */
  record OrderLine(Row row, String id, double price) {}

  private final List<OrderLine> first;
  private final boolean idsHaveDigits;
  private final boolean idsAreOneWord;
  private final double sumOfFirst;
  private double sumAbove;
  private long linesAbove;
  private boolean lastHadALabel;
  private boolean ordersHaveLabels;
  private @Nullable OrderLine suspectIfLast;

  /** Takes the lines at the top of the file, and where the caller starts to read. */
  TotalFinder(List<OrderLine> first, long start) {
    this.first = first;
    idsHaveDigits = 2 * first.stream().filter(l -> Row.hasDigit(l.id())).count() > first.size();
    idsAreOneWord = 2 * first.stream().filter(l -> l.id().contains(" ")).count() < first.size();
    sumOfFirst = first.stream().filter(l -> !isLabel(l.id())).mapToDouble(OrderLine::price).sum();
    // These are all the lines above the start, or so many that no single price reaches their sum.
    first.stream().filter(line -> line.row().offset() < start).forEach(this::add);
    suspectIfLast = null;
  }

  static Pattern wholeWords(String alternatives) {
    return Pattern.compile("(?iu)(?<![\\p{L}\\p{N}])(?:" + alternatives + ")(?![\\p{L}\\p{N}])");
  }

  static boolean isKnownId(String id) {
    return !Row.hasDigit(id) && KNOWN_ID.matcher(id).matches();
  }

  /** Takes each line in turn. */
  boolean couldBeATotal(OrderLine line) {
    // Near the top of a file, a total may be of the lines below.
    double sum = linesAbove < 2 ? sumOfFirst : sumAbove;
    boolean isSum = isSum(line, sumAbove);
    boolean addsUp = isSum || (sum != 0 && line.price() / sum >= 1 - ROUNDING);
    add(line);
    return (addsUp && (lastHadALabel || line.row().contains(KNOWN_WORD)))
        || (isSum && startsSubtotals(line));
  }

  /** At the end of the file: its last line, if that is the sum, or has a label as no order has. */
  @Nullable OrderLine suspectAtTheEnd() {
    return suspectIfLast;
  }

  private void add(OrderLine line) {
    boolean hasLabel = isLabel(line.id());
    ordersHaveLabels |= lastHadALabel && !hasLabel;
    lastHadALabel = hasLabel;
    boolean isBareSum = linesAbove >= MIN_LINES_FOR_A_BARE_SUM && isSum(line, sumAbove);
    suspectIfLast = isBareSum || (hasLabel && !ordersHaveLabels) ? line : null;
    sumAbove += line.price();
    linesAbove++;
  }

  /** Whether an id is words where most of the file's are numbers or codes. */
  private boolean isLabel(String id) {
    return idsHaveDigits && (!Row.hasDigit(id) || (idsAreOneWord && id.contains(" ")));
  }

  private static boolean isSum(OrderLine line, double sum) {
    return line.price() != 0 && Math.abs(line.price() - sum) < HALF_A_CENT;
  }

  private boolean startsSubtotals(OrderLine line) {
    return line.row().fields().stream().anyMatch(this::marksSubtotals);
  }

  /** Whether each of several lines with this text is the sum of those since the one before. */
  private boolean marksSubtotals(String text) {
    double sum = 0;
    int subtotals = 0;
    int linesAdded = 0;
    for (int i = 0; i < first.size(); i++) {
      OrderLine line = first.get(i);
      if (!line.row().fields().contains(text)) {
        sum += line.price();
      } else if (isSum(line, sum)) {
        sum = 0;
        linesAdded = i - subtotals++;
      } else {
        break;
      }
    }
    // If each is the sum of one line, they may just be products that cost the same.
    return subtotals > 1 && linesAdded > subtotals;
  }
}
