package dev.keysmith.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.spark.Sales.Shape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each call gives what the {@link Oracle} gives. For more seeds, set {@code keysmith.seeds}. */
class DifferentialTest {
  enum Setup {
    DEFAULTS,
    /** Over three partitions, Spark takes the writer that it would for over 200. */
    KRYO_AND_LITTLE_MEMORY;

    SparkConf conf(Path folder) {
      return this == DEFAULTS
          ? LocalSpark.defaults(folder)
          : LocalSpark.withMemory(folder, 5)
              .set("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
              .set("spark.kryo.registrationRequired", "true")
              .set("spark.shuffle.sort.bypassMergeThreshold", "3");
    }
  }

  enum Cut {
    NONE,
    TOP,
    TOP_WITH_TIES
  }

  @TempDir Path folder;

  /** One case for each shape, between which every call is made. */
  @ParameterizedTest
  @EnumSource
  void someCases(Setup setup) {
    try (JavaSparkContext spark = LocalSpark.start(setup.conf(folder))) {
      long spilled =
          check(spark, new Sales(Shape.SKEWED, 1, 40_000, 2), 3, Cut.NONE, 1, true, false)
              + check(spark, new Sales(Shape.LARGE, 2, 4000, 2), 4, Cut.NONE, 1, false, true)
              + check(spark, new Sales(Shape.EVEN, 3, 10_000, 2), 2, Cut.TOP, 2, true, true)
              + check(
                  spark, new Sales(Shape.TIED, 4, 10_000, 2), 2, Cut.TOP_WITH_TIES, 3, false, false)
              + check(spark, new Sales(Shape.SPARSE, 5, 1000, 4), 5, Cut.NONE, 1, false, false)
              + checkAggregates(spark, new Sales(Shape.EVEN, 6, 20_000, 2), 2, true, false);
      assertThat(spilled > 0).as("spilled").isEqualTo(setup != Setup.DEFAULTS);
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void everyCallOnEveryShape(Setup setup) {
    try (JavaSparkContext spark = LocalSpark.start(setup.conf(folder))) {
      long spilled = 0;
      for (int seed = 0; seed < Integer.getInteger("keysmith.seeds", 60); seed++) {
        SplittableRandom random = new SplittableRandom(seed);
        int rows = new int[] {0, 30, 3000, 50_000, 50_000}[random.nextInt(5)];
        // 5, 3 and 4 have no common factor, so 60 seeds give every combination.
        Sales sales =
            new Sales(List.of(Shape.values()).get(seed % 5), seed, rows, random.nextInt(1, 7));
        Cut cut = List.of(Cut.values()).get(seed % 3);
        int n = new int[] {1, 2, 10, 20_000}[random.nextInt(4)];
        spilled += check(spark, sales, random.nextInt(1, 8), cut, n, seed % 4 < 2, seed % 2 == 0);
        if (cut == Cut.NONE) {
          spilled +=
              checkAggregates(spark, sales, random.nextInt(1, 8), seed % 4 < 2, seed % 2 == 0);
        }
      }
      assertThat(spilled > 0).as("spilled").isEqualTo(setup != Setup.DEFAULTS);
    }
  }

  /** Returns the bytes that were spilled after the shuffle. */
  private static long check(
      JavaSparkContext spark,
      Sales sales,
      int partitions,
      Cut cut,
      int n,
      boolean totalOrder,
      boolean byGroup) {
    System.out.printf(
        "%s, %d partitions, %s %d, totalOrder %b, by group %b%n",
        sales, partitions, cut, n, totalOrder, byGroup);
    KeysmithShuffle<Sale> shuffle =
        KeysmithSpark.shuffle(sales.in(spark), SaleWritable.class).partitions(partitions);
    shuffle = cut == Cut.NONE ? shuffle : cut == Cut.TOP ? shuffle.top(n) : shuffle.topWithTies(n);
    shuffle = totalOrder ? shuffle.totalOrder() : shuffle;
    Partitions actual =
        Partitions.of(
            byGroup
                ? shuffle.flatMapGroups(DifferentialTest::numberSome)
                : shuffle.rows().map(Sale::line));

    List<String> expected = new ArrayList<>();
    for (List<Sale> group : Oracle.groups(sales.all())) {
      List<Sale> kept = cut == Cut.NONE ? group : Oracle.top(group, n, cut == Cut.TOP_WITH_TIES);
      Iterator<String> lines =
          byGroup ? numberSome(kept.iterator()) : kept.stream().map(Sale::line).iterator();
      lines.forEachRemaining(expected::add);
    }
    return compare(actual, expected, partitions, totalOrder);
  }

  private static long checkAggregates(
      JavaSparkContext spark, Sales sales, int partitions, boolean totalOrder, boolean byGroup) {
    System.out.printf(
        "%s, %d partitions, aggregates, totalOrder %b%n", sales, partitions, totalOrder);
    KeysmithShuffle<Takings> shuffle =
        KeysmithSpark.shuffle(sales.in(spark).map(Takings::of), TakingsWritable.class)
            .partitions(partitions);
    shuffle = totalOrder ? shuffle.totalOrder() : shuffle;
    JavaRDD<Takings> totals = byGroup ? shuffle.flatMapGroups(group -> group) : shuffle.rows();
    List<String> expected =
        Oracle.groups(sales.all()).stream().map(Oracle::takings).map(Takings::line).toList();
    return compare(Partitions.of(totals.map(Takings::line)), expected, partitions, totalOrder);
  }

  private static long compare(
      Partitions actual, List<String> expected, int partitions, boolean totalOrder) {
    assertThat(actual.lines().size()).isEqualTo(partitions);
    actual.assertWholeGroupsOf(expected);
    if (totalOrder) {
      Partitions.assertSame(actual.inTurn(), expected);
    }
    return actual.bytesSpilled();
  }

  /** Numbers a group's rows. It leaves most rows of every other group unread. */
  private static Iterator<String> numberSome(Iterator<Sale> group) {
    Sale first = group.next();
    List<String> lines = new ArrayList<>(List.of(first.line()));
    while ((first.number() % 2 == 0 || lines.size() < 2) && group.hasNext()) {
      lines.add(group.next().line() + " #" + lines.size());
    }
    return lines.iterator();
  }
}
