package dev.keysmith.tests.aggregates;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;
import static java.util.Comparator.reverseOrder;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.keysmith.tests.aggregates.Everything.Offer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The totals of rows in plain Java, with every sum made in {@code BigDecimal}. */
record Oracle(List<Everything> group) {
  private static final BigInteger BILLION = BigInteger.TEN.pow(9);

  private static final Comparator<Everything> GROUPS =
      comparing(Everything::name, nullsFirst(String.CASE_INSENSITIVE_ORDER))
          .thenComparing(Everything::shard, reverseOrder());
  private static final Comparator<BigDecimal> DECIMALS =
      Comparator.<BigDecimal>naturalOrder().thenComparing(BigDecimal::scale);

  /** By value first; scales break only the last ties. */
  private static final Comparator<Offer> OFFERS =
      comparing(Offer::price)
          .thenComparing(Oracle::fees, (a, b) -> Arrays.compare(a, b))
          .thenComparing(Offer::price, DECIMALS)
          .thenComparing(Oracle::fees, (a, b) -> Arrays.compare(a, b, DECIMALS));

  static List<Everything> totals(List<Everything> rows) {
    return rows.stream()
        .collect(groupingBy(row -> row, () -> new TreeMap<>(GROUPS), toList()))
        .values()
        .stream()
        .map(group -> new Oracle(group).total())
        .toList();
  }

  private static BigDecimal[] fees(Offer offer) {
    return offer.fees().toArray(BigDecimal[]::new);
  }

  private Everything total() {
    return new Everything(
        values(Everything::cheapest).min(DECIMALS).orElse(null),
        values(Everything::name).min(naturalOrder()).orElse(null),
        group.get(0).shard(),
        sum(Everything::anInt).orElseThrow().intValueExact(),
        sum(Everything::boxedInt).map(BigDecimal::intValueExact).orElse(null),
        sum(Everything::aLong).orElseThrow().longValueExact(),
        sum(Everything::boxedLong).map(BigDecimal::longValueExact).orElse(null),
        floatingSum(Everything::aFloat).map(Float::valueOf).orElseThrow(),
        floatingSum(Everything::boxedFloat).map(Float::valueOf).orElse(null),
        floatingSum(Everything::aDouble).map(Double::valueOf).orElseThrow(),
        floatingSum(Everything::boxedDouble).map(Double::valueOf).orElse(null),
        sum(Everything::whole).map(BigDecimal::toBigIntegerExact).orElse(null),
        sum(Everything::decimal).orElse(null),
        sum(row -> row.time() == null ? null : nanos(row.time())).map(Oracle::time).orElse(null),
        values(Everything::lowest).min(naturalOrder()).orElseThrow(),
        values(Everything::last).max(naturalOrder()).orElse(null),
        values(Everything::first)
            .findAny()
            .map(any -> values(Everything::first).flatMap(Optional::stream).min(naturalOrder()))
            .orElse(null),
        values(Everything::best).max(OFFERS).orElse(null));
  }

  private <T> Stream<T> values(Function<Everything, T> property) {
    return group.stream().map(property).filter(Objects::nonNull);
  }

  private Optional<BigDecimal> sum(Function<Everything, Number> property) {
    return values(property).map(each -> new BigDecimal(each.toString())).reduce(BigDecimal::add);
  }

  /** As text with every digit, so that parsing it rounds once. */
  private Optional<String> floatingSum(Function<Everything, Number> property) {
    List<Double> numbers = values(property).map(Number::doubleValue).toList();
    if (!numbers.stream().allMatch(Double::isFinite)) {
      return numbers.stream()
          .filter(each -> !Double.isFinite(each))
          .reduce(Double::sum)
          .map(String::valueOf);
    }
    boolean negativeZero = numbers.stream().allMatch(Double.valueOf(-0d)::equals);
    return numbers.stream()
        .map(BigDecimal::new)
        .reduce(BigDecimal::add)
        .map(sum -> negativeZero ? "-0" : sum.toString());
  }

  @SuppressWarnings("JavaDurationGetSecondsGetNano") // Both parts are used.
  private static BigInteger nanos(Duration time) {
    return BigInteger.valueOf(time.getSeconds())
        .multiply(BILLION)
        .add(BigInteger.valueOf(time.getNano()));
  }

  private static Duration time(BigDecimal nanos) {
    return Duration.ofNanos(nanos.longValueExact());
  }
}
