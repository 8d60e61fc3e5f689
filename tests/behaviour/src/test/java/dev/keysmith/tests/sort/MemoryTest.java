package dev.keysmith.tests.sort;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.keysmith.sort.SorterCounter;
import dev.keysmith.tests.sort.Workload.Shape;
import dev.keysmith.tests.sort.Workload.Values;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import javax.management.JMException;
import javax.management.ObjectName;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sorter takes no more heap than Hadoop would. */
class MemoryTest {
  private static final int MIB = 1 << 20;
  private static final AtomicLong HEAP_IN_REDUCER = new AtomicLong();

  @TempDir Path folder;

  private MapRun map(Map<String, String> settings) throws Exception {
    return new MapRun(Settings.job(Files.createTempDirectory(folder, "map"), settings));
  }

  /** The bytes of all live objects. The heap's own figure includes its unusable gaps. */
  private static long liveBytes() {
    try {
      String histogram =
          (String)
              ManagementFactory.getPlatformMBeanServer()
                  .invoke(
                      new ObjectName("com.sun.management:type=DiagnosticCommand"),
                      "gcClassHistogram",
                      new Object[] {null},
                      new String[] {String[].class.getName()});
      String total = histogram.strip();
      return Long.parseLong(total.substring(total.lastIndexOf(' ') + 1));
    } catch (JMException e) {
      throw new IllegalStateException(e);
    }
  }

  @Test
  void aSmallTaskAllocatesLittleOfALargeBuffer() throws Exception {
    Workload work = new Workload(1, Shape.RANDOM, Values.SMALL, 1_000);
    map(Map.of()).collect(work).finish();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    map(Map.of(MRJobConfig.IO_SORT_MB, "2047")).collect(work).finish();
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4 * MIB);
  }

  /** The combiner holds the first spill up, so the mapper fills all that it is allowed. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1_000, 1_000_000})
  void aFullBufferStaysWithinTheLimitAndIsFreed(int valueLength) throws Exception {
    MapRun map =
        map(
            Map.of(
                MRJobConfig.IO_SORT_MB,
                "24",
                MRJobConfig.COMBINE_CLASS_ATTR,
                Combiners.Sleeping.class.getName()));
    RowWritable key = new RowWritable(new Row("g", BigDecimal.ONE, 1));
    BytesWritable value = new BytesWritable(new byte[valueLength]);
    WatchedDisk.Watch disk = WatchedDisk.install(map.job);
    long before = liveBytes();
    FutureTask<Void> endless =
        new FutureTask<>(
            () -> {
              while (true) {
                map.collector.collect(key, value, 0);
              }
            });
    Thread mapper = new Thread(endless);
    mapper.start();
    long collected;
    do {
      collected = map.counter(TaskCounter.MAP_OUTPUT_RECORDS);
      Thread.sleep(200);
    } while (disk.created.isEmpty() || collected != map.counter(TaskCounter.MAP_OUTPUT_RECORDS));
    long full = liveBytes() - before;
    mapper.interrupt();
    mapper.join();
    map.collector.close();

    assertThat(full).isBetween(16L * MIB, 24L * MIB);
    // A thread that has been joined, and what it refers to, stays reachable a moment longer.
    for (int tries = 0; tries < 50 && liveBytes() - before >= 3 * MIB; tries++) {
      Thread.sleep(100);
    }
    assertThat(liveBytes() - before).isLessThan(3 * MIB);
  }

  @Test
  void theReducerKeepsItsInputInMemoryOnlyIfItAsks() throws Exception {
    assertThat(heapTakenByInput("0")).isLessThan(8 * MIB);
    assertThat(heapTakenByInput("1")).isGreaterThan(30 * MIB);
  }

  private long heapTakenByInput(String share) throws Exception {
    JobConf job =
        Settings.job(
            folder,
            Map.of(
                MRJobConfig.IO_SORT_MB,
                "20",
                MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES,
                "200000000",
                MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT,
                share,
                MRJobConfig.REDUCE_CLASS_ATTR,
                Weigh.class.getName()));
    JobRun.Source map =
        sink -> {
          BytesWritable value = new BytesWritable(new byte[10_000]);
          for (int i = 0; i < 1_000; i++) {
            sink.accept(new RowWritable(new Row("g", BigDecimal.ONE, i)), value);
          }
        };
    long before = liveBytes();
    JobRun run = JobRun.of(job, Collections.nCopies(4, map), false);
    assertThat(run.succeeded()).isTrue();
    assertThat(run.counter(SorterCounter.REDUCE_TASKS)).isOne();
    return HEAP_IN_REDUCER.get() - before;
  }

  static final class Weigh extends Reducer<RowWritable, BytesWritable, NullWritable, NullWritable> {
    @Override
    protected void reduce(RowWritable key, Iterable<BytesWritable> values, Context context) {
      HEAP_IN_REDUCER.set(liveBytes());
    }
  }
}
