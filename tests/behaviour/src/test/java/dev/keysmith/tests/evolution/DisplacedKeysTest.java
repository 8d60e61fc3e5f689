package dev.keysmith.tests.evolution;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.definitions.Generated.readInto;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.GroupBy;
import dev.keysmith.IgnoreCase;
import dev.keysmith.Since;
import dev.keysmith.SortAsc;
import dev.keysmith.WritableBean;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SetFile;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways to lose a sorted file's order that the random histories do not draw. */
class DisplacedKeysTest {
  private static final Item TEA = new Item("tea", new BigDecimal("1.50"));
  private static final List<ItemV1Writable> OLD_ITEMS =
      List.of(new ItemV1Writable(new ItemV1("jam", 1)), new ItemV1Writable(new ItemV1("tea", 150)));

  @TempDir java.nio.file.Path folder;
  private final Configuration conf = new Configuration();

  @WritableBean(name = "OldSaleKey")
  record OldSale(@GroupBy String shop, String product) {}

  @WritableBean(name = "DefaultLastKey")
  record DefaultLast(@GroupBy String shop, String product, @Since(2) String label) {
    DefaultLast {
      label = label == null ? product + "!" : label;
    }
  }

  @WritableBean(name = "DefaultFirstKey")
  record DefaultFirst(@GroupBy String shop, @Since(2) String label, String product) {
    DefaultFirst {
      label = label == null ? new StringBuilder(product).reverse().toString() : label;
    }
  }

  @WritableBean(name = "TrimmedKey")
  record Trimmed(@GroupBy String shop, String product, @Since(2) int count) {
    Trimmed {
      shop = shop.trim();
    }
  }

  @Test
  void aConstructorMayFillInOnlyWhatSortsLast() throws IOException {
    byte[] old = bytesOf(new OldSaleKey(new OldSale(" a", "tea")));

    assertThat(compareToItself(readInto(new DefaultLastKey(), old))).isZero();
    assertRefused(() -> compareToItself(readInto(new DefaultFirstKey(), old)));
    assertRefused(() -> compareToItself(readInto(new TrimmedKey(), old)));
  }

  @WritableBean(name = "OldNameKey")
  record OldName(@GroupBy String shop, @IgnoreCase String name) {}

  @WritableBean(name = "CountedNameKey")
  record CountedName(@GroupBy String shop, @IgnoreCase String name, @Since(2) int count) {}

  @WritableBean(name = "SpeltNameKey")
  record SpeltName(@GroupBy String shop, @IgnoreCase String name, @Since(2) Boolean capital) {
    SpeltName {
      capital = capital == null ? Character.isUpperCase(name.charAt(0)) : capital;
    }
  }

  @WritableBean(name = "LowerNameKey")
  record LowerName(@GroupBy String shop, @IgnoreCase String name, @Since(2) int count) {
    LowerName {
      name = name.toLowerCase(Locale.ROOT);
    }
  }

  /** "Ann" was stored before "ann", and only the tail tells them apart. */
  @Test
  void whatSortsLastStillSortsBeforeTheTail() throws IOException {
    byte[] old = bytesOf(new OldNameKey(new OldName("a", "Ann")));

    assertThat(compareToItself(readInto(new CountedNameKey(), old))).isZero();
    assertRefused(() -> compareToItself(readInto(new SpeltNameKey(), old)));
    assertRefused(() -> compareToItself(readInto(new LowerNameKey(), old)));
  }

  @Test
  void aConvertedKeyGivesANewBeanEachTimeAndNoStaleOne() throws IOException {
    byte[] old = bytesOf(new OldNameKey(new OldName("a", "Ann")));
    CountedName other = new CountedName("b", "Bob", 1);
    CountedNameKey key = readInto(new CountedNameKey(), old);
    CountedName first = key.get();

    assertThat(key.get()).isEqualTo(first).isNotSameAs(first);
    assertThat(readInto(key, old).set(other).get()).isEqualTo(other);
    assertThat(readInto(readInto(key, old), bytesOf(new CountedNameKey(other))).get())
        .isEqualTo(other);
  }

  @WritableBean(name = "OldTrafficKey")
  record OldTraffic(@GroupBy String phone, long up) {
    @SortAsc
    long total() {
      return up;
    }
  }

  @WritableBean(name = "TrafficKey")
  record Traffic(@GroupBy String phone, long up, @Since(2) long down) {
    @SortAsc
    long total() {
      return Math.abs(up) + down;
    }
  }

  @Test
  void aComputedKeyKeepsTheOrderWhileItKeepsItsValue() throws IOException {
    TrafficKey key = new TrafficKey();

    assertRefused(
        () -> compareToItself(readInto(key, bytesOf(new OldTrafficKey(new OldTraffic("1", -5))))));
    assertThat(compareToItself(readInto(key, bytesOf(new OldTrafficKey(new OldTraffic("1", 5))))))
        .isZero();
  }

  @Test
  void onlyTheComparatorsRefuseAndOnlyUntilTheKeyIsSet() throws IOException {
    ItemWritable key = readInto(new ItemWritable(), bytesOf(OLD_ITEMS.get(1)));

    assertThat(key)
        .isEqualByComparingTo(new ItemWritable(TEA))
        .hasSameHashCodeAs(new ItemWritable(TEA));
    assertRefused(() -> compareToItself(key.copy()));
    assertRefused(() -> new ItemWritable.GroupComparator().compare(new ItemWritable(TEA), key));
    assertThat(compareToItself(key.set(key.get()))).isZero();
  }

  @Test
  void aSetFileAndTheMergerRefuseThoughTheIndexWasRebuilt() throws Exception {
    Path set = new Path(folder.resolve("set").toUri());
    FormerFiles.write(conf, new Path(set, "data"), ItemWritable.class, OLD_ITEMS);
    MapFile.fix(set.getFileSystem(conf), set, ItemWritable.class, NullWritable.class, false, conf);

    try (SetFile.Reader reader =
        new SetFile.Reader(set.getFileSystem(conf), set.toString(), conf)) {
      assertRefused(() -> reader.seek(new ItemWritable(TEA)));
    }
    assertRefused(() -> new MapFile.Merger(conf).merge(new Path[] {set}, false, set.suffix("-2")));
  }

  @Test
  void aPartitionFileOfFormerKeysIsRefused() throws IOException {
    Path points = new Path(folder.resolve("points").toUri());
    FormerFiles.write(conf, points, ItemWritable.class, OLD_ITEMS.subList(0, 1));
    Job job = Job.getInstance(conf);
    job.setMapOutputKeyClass(ItemWritable.class);
    job.setGroupingComparatorClass(ItemWritable.SortComparator.class);
    job.setNumReduceTasks(2);
    TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), points);
    TotalOrderPartitioner<ItemWritable, NullWritable> partitioner = new TotalOrderPartitioner<>();
    partitioner.setConf(job.getConfiguration());

    assertRefused(() -> partitioner.getPartition(new ItemWritable(TEA), NullWritable.get(), 2));
  }

  private static int compareToItself(WritableComparable<?> key) {
    return WritableComparator.get(key.getClass()).compare(key, key);
  }

  private static void assertRefused(ThrowingCallable call) {
    assertThatThrownBy(call).hasMessageContaining("Rewrite the file");
  }
}
