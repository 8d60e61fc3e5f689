package dev.keysmith.tests.order;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.GroupBy;
import dev.keysmith.WritableBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@WritableBean
record Unit(TimeUnit unit) {}

@WritableBean
record Account(@GroupBy long id) {}

class HashingTest {
  private static final HashPartitioner<Object, Object> PARTITIONER = new HashPartitioner<>();

  /** The other JVM. */
  public static void main(String[] arguments) {
    System.out.print(partitionsOfIdentityHashedTypes());
  }

  private static List<Integer> partitionsOfIdentityHashedTypes() {
    return Stream.concat(
            Stream.of(TimeUnit.values()).map(unit -> new UnitWritable(new Unit(unit))),
            Stream.of("", "a", "ab").map(s -> new BlobWritable(new Blob(s.getBytes(UTF_8), 0))))
        .map(key -> PARTITIONER.getPartition(key, null, 1009))
        .toList();
  }

  @Test
  void enumsAndByteArraysReachTheSamePartitionInAnotherJvm() throws Exception {
    Process other =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                HashingTest.class.getName())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    assertThat(new String(other.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo(partitionsOfIdentityHashedTypes().toString());
    assertThat(other.waitFor()).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 7, 31, 64})
  void sequentialIdsSpreadWithinFivePercent(int reducers) {
    AccountWritable number = new AccountWritable();
    VisitWritable text = new VisitWritable();
    assertEven(reducers, id -> number.set(new Account(id)));
    assertEven(reducers, id -> number.set(new Account((long) id * reducers)));
    assertEven(reducers, id -> text.set(new Visit("Order_" + id, 0)));
  }

  /** With 10,000 ids a reducer, 5% is five standard deviations of a perfect hash. */
  private static void assertEven(int reducers, IntFunction<Object> key) {
    int[] counts = new int[reducers];
    for (int id = 0; id < 10_000 * reducers; id++) {
      counts[PARTITIONER.getPartition(key.apply(id), null, reducers)]++;
    }
    assertThat(Arrays.stream(counts)).allMatch(count -> Math.abs(count - 10_000) <= 500);
  }

  /**
   * All rows of a group share a bucket. {@code HashMap} shapes the bucket's tree by {@code
   * compareTo} if it can, or else by identity hashes, which leaves every look-up a full scan; and
   * the shape shows in the order of iteration.
   */
  @Test
  void hashMapOrdersALargeGroupByCompareTo() {
    List<Integer> times = iterationOrderOfOneGroup();
    assertThat(times).hasSize(2000).isEqualTo(iterationOrderOfOneGroup());
    assertThat(times).as("a list would keep the insertion order").isNotEqualTo(insertionOrder());
  }

  private static List<Integer> iterationOrderOfOneGroup() {
    Set<VisitWritable> set = new HashSet<>();
    insertionOrder().forEach(time -> set.add(new VisitWritable(new Visit("home", time))));
    return set.stream().map(VisitWritable::getTime).toList();
  }

  private static List<Integer> insertionOrder() {
    return IntStream.range(0, 2000).map(i -> i * 7919 % 2003).boxed().toList();
  }
}
