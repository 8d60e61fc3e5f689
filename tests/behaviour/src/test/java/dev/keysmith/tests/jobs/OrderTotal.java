package dev.keysmith.tests.jobs;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.keysmith.GroupBy;
import dev.keysmith.Max;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** An order's lines in one row. Its sum of doubles is seldom a double, so subtotals need two. */
@WritableBean
record OrderTotal(
    @GroupBy String orderId,
    @Sum long lines,
    @Sum BigDecimal total,
    @Sum double roughly,
    @Max String lastProduct) {
  static OrderTotal of(Order line) {
    return new OrderTotal(
        line.orderId(), 1, line.price(), line.price().doubleValue(), line.productId());
  }

  /** What a job should print for these lines, worked out in plain Java. */
  static List<String> expected(List<Order> lines) {
    return lines.stream()
        .collect(groupingBy(Order::orderId, TreeMap::new, toList()))
        .values()
        .stream()
        .map(
            order ->
                new OrderTotal(
                        order.get(0).orderId(),
                        order.size(),
                        sum(order.stream().map(Order::price)),
                        sum(order.stream().map(line -> new BigDecimal(line.price().doubleValue())))
                            .doubleValue(),
                        order.stream().max(comparing(Order::productId)).orElseThrow().productId())
                    .toString())
        .toList();
  }

  private static BigDecimal sum(Stream<BigDecimal> numbers) {
    return numbers.reduce(BigDecimal::add).orElseThrow();
  }
}
