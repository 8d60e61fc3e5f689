package dev.keysmith.spark;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Seeded input, which the tasks and the oracle each make for themselves. */
record Sales(Shape shape, long seed, int rows, int slices) implements Serializable {
  /** In each sale's note, to be looked for on disk. */
  static final String MARKER = "confidential";

  enum Shape {
    /** Notes of every length around those at which a row's lengths and its header grow. */
    EVEN,
    /** Four rows in five are of one shop. */
    SKEWED,
    /** Two shops, and rows in every third slice only, so partitions on both sides are empty. */
    SPARSE,
    /** Some rows are larger than a block, and some larger than a small batch. */
    LARGE,
    /** Few prices, in two scales, and many rows that are wholly equal. */
    TIED
  }

  Sales(int rows) {
    this(Shape.EVEN, 1, rows, 2);
  }

  JavaRDD<Sale> in(JavaSparkContext spark) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, slices).boxed().toList());
    return spark.parallelize(numbers, slices).flatMap(slice -> slice(slice).iterator());
  }

  List<Sale> all() {
    return IntStream.range(0, slices).mapToObj(this::slice).flatMap(List::stream).toList();
  }

  List<Sale> slice(int slice) {
    SplittableRandom random = new SplittableRandom(seed * 1000 + slice);
    List<Sale> sales = new ArrayList<>();
    int count = shape == Shape.SPARSE && slice % 3 != 0 ? 0 : rows / slices;
    for (int i = 0; i < count; i++) {
      sales.add(shape == Shape.TIED ? tied(random) : sale(random));
    }
    return sales;
  }

  private Sale sale(SplittableRandom random) {
    int shop =
        switch (shape) {
          case SKEWED -> random.nextInt(5) == 0 ? random.nextInt(500) : 77;
          case SPARSE -> random.nextInt(2);
          default -> random.nextInt(1 + rows / 20);
        };
    boolean large = shape == Shape.LARGE && random.nextInt(rows) < 20;
    int length = large ? random.nextInt(20_000, 400_000) : random.nextInt(280);
    return new Sale(
        random.nextInt(),
        shop == 3 ? null : "shop-" + shop,
        BigDecimal.valueOf(random.nextInt(-500, 10_000), 2),
        MARKER + String.valueOf((char) random.nextInt('a', 'z')).repeat(length));
  }

  private static Sale tied(SplittableRandom random) {
    return new Sale(
        random.nextInt(3),
        "shop-" + random.nextInt(300),
        BigDecimal.valueOf(random.nextInt(8)).setScale(random.nextInt(2)),
        MARKER);
  }
}
