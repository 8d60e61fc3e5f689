package dev.keysmith.spark;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;
import static java.util.Comparator.reverseOrder;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The right answers, from the JDK's collections alone. */
final class Oracle {
  private static final Comparator<Sale> IN_GROUP =
      comparing(Sale::price, reverseOrder())
          .thenComparing(Sale::number)
          .thenComparing(Sale::note)
          .thenComparing(sale -> sale.price().scale());

  private Oracle() {}

  /** The groups in order, each with its rows in order. */
  static List<List<Sale>> groups(List<Sale> sales) {
    Map<String, List<Sale>> byShop = new TreeMap<>(nullsFirst(naturalOrder()));
    for (Sale sale : sales) {
      byShop.computeIfAbsent(sale.shop(), shop -> new ArrayList<>()).add(sale);
    }
    byShop.values().forEach(group -> group.sort(IN_GROUP));
    return List.copyOf(byShop.values());
  }

  static List<String> sortedLines(List<Sale> sales) {
    return groups(sales).stream().flatMap(List::stream).map(Sale::line).toList();
  }

  static Takings takings(List<Sale> group) {
    return new Takings(
        group.get(0).shop(),
        group.size(),
        group.stream().map(Sale::price).reduce(BigDecimal::add).orElseThrow(),
        group.stream()
            .map(sale -> new BigDecimal(sale.tax()))
            .reduce(BigDecimal::add)
            .orElseThrow()
            .doubleValue(),
        group.stream().mapToInt(Sale::number).min().orElseThrow(),
        group.stream().map(Sale::note).max(naturalOrder()).orElseThrow());
  }

  static List<Sale> top(List<Sale> group, int n, boolean withTies) {
    int end = Math.min(n, group.size());
    while (withTies
        && end < group.size()
        && group.get(end).price().compareTo(group.get(n - 1).price()) == 0) {
      end++;
    }
    return group.subList(0, end);
  }
}
