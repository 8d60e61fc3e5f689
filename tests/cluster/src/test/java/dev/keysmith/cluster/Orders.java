package dev.keysmith.cluster;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The jobs' input, and their right rows in order, worked out in memory. */
final class Orders {
  private static final int ROWS_IN_A_FILE = 80_000;
  private static final int ORDERS = 40_000;

  private record Line(String order, String product, BigDecimal price) {
    String text() {
      return order + "\t" + product + "\t" + price;
    }
  }

  /** Each order's lines, dearest first. */
  private final SortedMap<String, List<Line>> orders = new TreeMap<>();

  /** Writes that many files into the folder. */
  Orders(Path folder, int files) throws IOException {
    Random random = new Random(1);
    for (int file = 0; file < files; file++) {
      List<String> text = new ArrayList<>();
      for (int row = 0; row < ROWS_IN_A_FILE; row++) {
        Line line =
            new Line(
                "%06d".formatted(random.nextInt(ORDERS)),
                "product-" + file + "-" + row,
                BigDecimal.valueOf(random.nextInt(100_000), 2));
        orders.computeIfAbsent(line.order(), id -> new ArrayList<>()).add(line);
        text.add(line.text());
      }
      Files.write(folder.resolve(file + ".tsv"), text);
    }
    Comparator<Line> dearestFirst =
        Comparator.comparing(Line::price).reversed().thenComparing(Line::product);
    orders.values().forEach(lines -> lines.sort(dearestFirst));
  }

  List<String> topProducts(int top) {
    return orders.values().stream()
        .flatMap(lines -> lines.stream().limit(top))
        .map(Line::text)
        .toList();
  }

  List<String> totals() {
    return orders.values().stream().map(Orders::totalOf).toList();
  }

  List<String> wordCounts() {
    return orders.values().stream()
        .flatMap(List::stream)
        .flatMap(line -> Stream.of(line.text().split("\t", -1)))
        .collect(groupingBy(word -> word, TreeMap::new, counting()))
        .entrySet()
        .stream()
        .map(count -> count.getKey() + "\t" + count.getValue())
        .toList();
  }

  private static String totalOf(List<Line> lines) {
    Line dearest = lines.get(0);
    BigDecimal total = lines.stream().map(Line::price).reduce(BigDecimal.ZERO, BigDecimal::add);
    return "%s\t%s\t%s\t{price=%s, id=%s}"
        .formatted(dearest.order(), lines.size(), total, dearest.price(), dearest.product());
  }
}
