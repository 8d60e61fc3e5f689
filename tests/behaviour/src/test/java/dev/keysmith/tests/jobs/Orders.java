package dev.keysmith.tests.jobs;

import static java.util.Comparator.comparing;
import static java.util.Comparator.reverseOrder;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;

/** Makes order lines, and works out in plain Java what a job should make of them. */
final class Orders {
  static final Comparator<Order> DECLARED =
      comparing(Order::orderId)
          .thenComparing(Order::price, reverseOrder())
          .thenComparing(Order::productId);

  static final List<Order> FEW =
      parse("b pen 2", "a ink 7", "c cap 1", "a pad 30", "b nib 9", "a pen 2");

  /** What a job that joins each group's rows makes of {@link #FEW}. */
  static final List<String> FEW_GROUPED =
      List.of("a pad 30,a ink 7,a pen 2", "b nib 9,b pen 2", "c cap 1");

  private Orders() {}

  static List<Order> parse(String... lines) {
    return List.of(lines).stream().map(Order::parse).toList();
  }

  /** Rows in no order. The fewer the prices, the more ties. */
  static List<Order> random(long seed, int rows, int orders, int prices) {
    Random random = new Random(seed);
    List<Order> result = new ArrayList<>();
    for (int i = 0; i < rows; i++) {
      result.add(
          new Order(
              "o" + random.nextInt(orders),
              "p" + random.nextInt(1000),
              BigDecimal.valueOf(random.nextInt(prices), 2)));
    }
    return result;
  }

  /** Each group as one line, the groups in order. */
  static List<String> grouped(List<Order> rows) {
    return top(rows, Integer.MAX_VALUE, false);
  }

  static List<String> top(List<Order> rows, int n, boolean withTies) {
    return rows.stream()
        .sorted(DECLARED)
        .collect(groupingBy(Order::orderId, TreeMap::new, toList()))
        .values()
        .stream()
        .map(group -> line(group.subList(0, topSize(group, n, withTies))))
        .toList();
  }

  private static int topSize(List<Order> group, int n, boolean withTies) {
    int size = Math.min(n, group.size());
    while (withTies
        && size < group.size()
        && group.get(size).price().compareTo(group.get(n - 1).price()) == 0) {
      size++;
    }
    return size;
  }

  static String line(List<?> rows) {
    return rows.stream().map(Object::toString).collect(joining(","));
  }
}
