package dev.keysmith.tests.sort;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.keysmith.tests.sort.Workload.Shape;
import dev.keysmith.tests.sort.Workload.Values;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.fs.ChecksumException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A task that fails says why, and leaves no thread, open file or output behind. */
@Timeout(60)
class FailureTest {
  private static final Workload SPILLING = new Workload(1, Shape.URLS, Values.SMALL, 40_000);
  private static final Workload SMALL = new Workload(1, Shape.URLS, Values.SMALL, 2_000);

  @TempDir Path folder;
  private WatchedDisk.Watch disk;

  private JobConf job(Map<String, String> settings) {
    JobConf job = Settings.job(folder, settings);
    disk = WatchedDisk.install(job);
    return job;
  }

  @AfterEach
  void nothingIsLeftRunningOrOpen() throws InterruptedException {
    SorterThreads.assertAllEnd();
    assertThat(disk.openForWriting).hasValue(0);
  }

  /** Makes the calls that Hadoop makes: flush once more after any failure, and never close. */
  private static Throwable failureOf(MapRun map, Workload workload) throws IOException {
    Throwable failure = catchThrowable(() -> map.collect(workload).finish());
    assertThatThrownBy(map.collector::flush).isInstanceOf(IOException.class);
    assertThat(map.files()).isEmpty();
    return failure;
  }

  @ParameterizedTest
  @CsvSource({
    "spill0.out, 0",
    "spill1.out, 100000",
    "spill1.out.index, 0",
    "spill3.out, 100000",
    "file.out, 1000000",
    "file.out.index, 0"
  })
  void fullDiskInAMapTask(String file, long space) throws Exception {
    MapRun map =
        new MapRun(
            job(
                Map.of(
                    MRJobConfig.INDEX_CACHE_MEMORY_LIMIT, "0", MRJobConfig.IO_SORT_FACTOR, "2")));
    disk.limited = file;
    disk.space.set(space);
    assertThat(failureOf(map, SPILLING)).hasStackTraceContaining(WatchedDisk.FULL);
  }

  /** With little memory it fills up in a background merge, and otherwise in the last. */
  @ParameterizedTest
  @ValueSource(strings = {"1000000", "99000000"})
  void fullDiskInAReduceTask(String memory) throws Exception {
    JobConf job = job(Map.of(MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, memory));
    disk.limited = "map_.*";
    disk.space.set(100_000);
    JobRun run = JobRun.of(job, Collections.nCopies(6, SMALL::emit), false);
    assertThat(run.succeeded()).isFalse();
    assertThat(run.transcript()).isEmpty();
    assertThat(disk.space).hasNegativeValue();
  }

  @Test
  void throwingMapperOfTheNewApi() throws Exception {
    JobRun.Source mapper =
        sink -> {
          SPILLING.emit(sink);
          throw new IllegalStateException("the mapper's own failure");
        };
    JobRun run = JobRun.of(job(Map.of()), List.of(mapper), false);
    assertThat(run.succeeded()).isFalse();
    assertThat(run.transcript()).isEmpty();
    assertThat(disk.count("spill.*")).isPositive();
  }

  /** The old API closes the collector without flushing it. */
  @Test
  void throwingMapperOfTheOldApi() throws Exception {
    MapRun map = new MapRun(job(Map.of())).collect(SPILLING);
    map.collector.close();
    assertThat(disk.count("spill.*")).isPositive();
    assertThat(map.files()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void throwingCombiner(boolean inTheBackground) throws Exception {
    MapRun map =
        new MapRun(job(Map.of(MRJobConfig.COMBINE_CLASS_ATTR, Combiners.Throwing.class.getName())));
    assertThat(failureOf(map, inTheBackground ? SPILLING : SMALL))
        .hasStackTraceContaining("the combiner's own failure");
  }

  @Test
  void aFailureStandsThoughTheMapperSwallowsIt() throws Exception {
    MapRun map = new MapRun(job(Map.of()));
    disk.limited = "spill0.out";
    disk.space.set(0);
    assertThatThrownBy(() -> map.collect(SPILLING)).hasStackTraceContaining(WatchedDisk.FULL);
    assertThatThrownBy(() -> map.collect(SMALL)).hasStackTraceContaining(WatchedDisk.FULL);
    assertThatThrownBy(map::finish).hasStackTraceContaining(WatchedDisk.FULL);
    assertThat(map.files()).isEmpty();
  }

  @Test
  void interruptWhileASpillHangs() throws Exception {
    MapRun map =
        new MapRun(job(Map.of(MRJobConfig.COMBINE_CLASS_ATTR, Combiners.Sleeping.class.getName())));
    FutureTask<Throwable> task = new FutureTask<>(() -> failureOf(map, SPILLING));
    Thread mapper = new Thread(task);
    mapper.start();
    while (disk.created.isEmpty()) {
      Thread.sleep(1);
    }
    mapper.interrupt();
    assertThat(task.get()).hasRootCauseInstanceOf(InterruptedIOException.class);
  }

  @Test
  void interruptBeforeTheOutputIsWritten() throws Exception {
    MapRun map = new MapRun(job(Map.of()));
    Thread.currentThread().interrupt();
    Throwable failure = failureOf(map, new Workload(1, Shape.URLS, Values.SMALL, 3));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(failure).isInstanceOf(InterruptedIOException.class);
  }

  @Test
  void aDamagedSpillIsNotMerged() throws Exception {
    MapRun map = new MapRun(job(Map.of()));
    // A record larger than the buffer is on disk when collect returns.
    RowWritable key = new RowWritable(new Row("g", null, 0));
    map.collector.collect(key, new BytesWritable(new byte[2 << 20]), 0);
    try (RandomAccessFile spill = new RandomAccessFile(map.files().get(0).toFile(), "rw")) {
      spill.seek(1 << 20);
      spill.write(1);
    }
    assertThat(failureOf(map, SMALL)).isInstanceOf(ChecksumException.class);
  }

  @Test
  void tooManySpills() throws Exception {
    String limit = "mapreduce.task.spill.files.count.limit";
    assertThat(failureOf(new MapRun(job(Map.of(limit, "2"))), SPILLING))
        .hasMessageContaining(limit);
  }
}
