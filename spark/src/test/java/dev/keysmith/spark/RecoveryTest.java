package dev.keysmith.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tasks and stages that run again, on input that comes in another order each time. */
class RecoveryTest {
  private static final Sales SALES = new Sales(30_000);
  private static final AtomicInteger slicesMade = new AtomicInteger();
  private static final AtomicInteger failures = new AtomicInteger();

  @TempDir static Path folder;
  private static JavaSparkContext spark;

  @BeforeAll
  static void start() {
    spark = LocalSpark.start(LocalSpark.withMemory(folder, 3).setMaster("local[2,2]"));
  }

  @AfterAll
  static void stop() {
    spark.close();
  }

  private static JavaRDD<Sale> inAnyOrder() {
    return spark
        .parallelize(List.of(0, 1), 2)
        .flatMap(
            slice -> {
              List<Sale> sales = SALES.slice(slice);
              Collections.shuffle(sales, new Random(slicesMade.incrementAndGet()));
              return sales.iterator();
            });
  }

  /** The first attempt at each task fails after some thousands of rows. */
  private static JavaRDD<Sale> failingOnce(JavaRDD<Sale> sales) {
    int[] passed = {0};
    return sales.map(
        sale -> {
          if (TaskContext.get().attemptNumber() == 0 && ++passed[0] == 5000) {
            failures.incrementAndGet();
            throw new IOException("a passing fault");
          }
          return sale;
        });
  }

  @Test
  void tasksThatFailMidwayGiveEachRowOnce() {
    JavaRDD<Sale> rows =
        KeysmithSpark.shuffle(failingOnce(inAnyOrder()), SaleWritable.class).rows();
    Partitions result = Partitions.of(failingOnce(rows).map(Sale::line));
    result.assertWholeGroupsOf(Oracle.sortedLines(SALES.all()));
    assertThat(result.bytesSpilled()).isPositive();
    assertThat(failures).hasValue(4);
  }

  private static Iterator<String> readCarelessly(Iterator<Sale> rows) {
    List<String> lines = new ArrayList<>();
    try {
      rows.forEachRemaining(sale -> lines.add(sale.line()));
    } catch (Exception swallowed) {
      // Spark would never hear of a failed fetch that came here.
    }
    return lines.iterator();
  }

  @Test
  void aLostShuffleFileIsMadeAgainForThePartitionsThatAreLeft() throws IOException {
    List<Path> others = LocalSpark.shuffleFiles(folder);
    JavaRDD<String> lines =
        KeysmithSpark.shuffle(inAnyOrder(), SaleWritable.class)
            .top(5)
            .totalOrder()
            .rows()
            .mapPartitions(RecoveryTest::readCarelessly);
    List<String> first = lines.collectPartitions(new int[] {0})[0];
    int madeBefore = slicesMade.get();
    for (Path file : LocalSpark.shuffleFiles(folder)) {
      if (!others.contains(file)) {
        Files.delete(file);
      }
    }
    List<String> second = lines.collectPartitions(new int[] {1})[0];

    assertThat(slicesMade).hasValueGreaterThan(madeBefore);
    Partitions.assertSame(
        new Partitions(List.of(first, second), 0).inTurn(),
        Oracle.groups(SALES.all()).stream()
            .flatMap(group -> Oracle.top(group, 5, false).stream())
            .map(Sale::line)
            .toList());
  }

  /** Spark then runs all later tasks again when one of the input's is lost, as it must. */
  @Test
  void sparkStillKnowsThatInputIsIndeterminate() {
    JavaRDD<Sale> indeterminate = SALES.in(spark).repartition(2).repartition(2);
    assertThat(determinismAfterShuffle(indeterminate)).isEqualTo("INDETERMINATE");
    assertThat(determinismAfterShuffle(SALES.in(spark))).isEqualTo("UNORDERED");
  }

  private static String determinismAfterShuffle(JavaRDD<Sale> sales) {
    return KeysmithSpark.shuffle(sales, SaleWritable.class)
        .rows()
        .rdd()
        .outputDeterministicLevel()
        .toString();
  }
}
