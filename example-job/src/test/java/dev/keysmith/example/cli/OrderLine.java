package dev.keysmith.example.cli;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A line of an order, for tests that work a job's answer out in memory. */
record OrderLine(String order, String product, BigDecimal price) {
  /** 3,000 lines of 300 orders, with so few prices that many tie. */
  static List<OrderLine> random() {
    Random random = new Random(1);
    return Stream.generate(
            () ->
                new OrderLine(
                    "0" + random.nextInt(300),
                    "p" + random.nextInt(50),
                    BigDecimal.valueOf(95 + random.nextInt(10), 1)))
        .limit(3000)
        .toList();
  }

  static String text(List<OrderLine> lines) {
    return lines.stream().map(OrderLine::toString).collect(joining("\n"));
  }

  /** The orders by id, each with its dearest line first. */
  static Collection<List<OrderLine>> orders(List<OrderLine> lines) {
    return lines.stream()
        .sorted(comparing(OrderLine::price).reversed().thenComparing(OrderLine::product))
        .collect(groupingBy(OrderLine::order, TreeMap::new, toList()))
        .values();
  }

  @Override
  public String toString() {
    return order + "\t" + product + "\t" + price;
  }
}
