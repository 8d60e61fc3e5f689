package dev.keysmith.tests.sort;

import static dev.keysmith.tests.sort.Workload.pick;
import static org.apache.hadoop.mapreduce.TaskCounter.COMBINE_INPUT_RECORDS;
import static org.apache.hadoop.mapreduce.TaskCounter.COMBINE_OUTPUT_RECORDS;
import static org.apache.hadoop.mapreduce.TaskCounter.MAP_OUTPUT_BYTES;
import static org.apache.hadoop.mapreduce.TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES;
import static org.apache.hadoop.mapreduce.TaskCounter.MAP_OUTPUT_RECORDS;
import static org.apache.hadoop.mapreduce.TaskCounter.MERGED_MAP_OUTPUTS;
import static org.apache.hadoop.mapreduce.TaskCounter.REDUCE_INPUT_GROUPS;
import static org.apache.hadoop.mapreduce.TaskCounter.REDUCE_INPUT_RECORDS;
import static org.apache.hadoop.mapreduce.TaskCounter.SHUFFLED_MAPS;
import static org.apache.hadoop.mapreduce.TaskCounter.SPILLED_RECORDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.sort.SorterCounter;
import dev.keysmith.tests.sort.Workload.Shape;
import dev.keysmith.tests.sort.Workload.Values;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The same work through the sorter and through Hadoop's own sort gives the same result. */
@Timeout(120)
class DifferentialTest {
  @TempDir Path folder;

  @AfterEach
  void noThreadIsLeft() throws InterruptedException {
    SorterThreads.assertAllEnd();
  }

  static LongStream mapSeeds() {
    return Settings.seeds(24);
  }

  static LongStream jobSeeds() {
    return Settings.seeds(10);
  }

  @ParameterizedTest
  @MethodSource("mapSeeds")
  void randomMapTasks(long seed) throws Exception {
    Random random = new Random(new Random(seed).nextLong());
    Map<String, String> settings = Settings.random(random);
    settings.put(MRJobConfig.NUM_REDUCES, pick(random, "1", "1", "2", "7", "40"));
    compareMapTasks(settings, Workload.random(random, 30_000));
  }

  @ParameterizedTest
  @EnumSource
  void everyShapeInLargeBatches(Shape shape) throws Exception {
    int rows = shape == Shape.HUGE_PREFIX ? 30 : 20_000;
    compareMapTasks(
        Map.of(MRJobConfig.IO_SORT_MB, shape == Shape.HUGE_PREFIX ? "100" : "16"),
        new Workload(1, shape, Values.SMALL, rows));
  }

  @Test
  void hundredsOfSpills() throws Exception {
    // A spill starts only when the last is done, so it takes size to force this many.
    WatchedDisk.Watch disk =
        compareMapTasks(
            Map.of(MRJobConfig.NUM_REDUCES, "2", MRJobConfig.IO_SORT_FACTOR, "16"),
            new Workload(2, Shape.SKEWED, Values.HALF_THE_BUFFER, 210));
    assertThat(disk.count("spill\\d+\\.out")).isGreaterThan(200);
  }

  @Test
  void thousandPartitions() throws Exception {
    compareMapTasks(
        Map.of(MRJobConfig.NUM_REDUCES, "1000"), new Workload(3, Shape.URLS, Values.SMALL, 20_000));
  }

  @Test
  void noOutputIsAnEmptySegmentForEachPartition() throws Exception {
    compareMapTasks(
        Map.of(
            MRJobConfig.NUM_REDUCES, "5",
            MRJobConfig.MAP_OUTPUT_COMPRESS, "true",
            MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, "true"),
        new Workload(4, Shape.RANDOM, Values.SMALL, 0));
  }

  @ParameterizedTest
  @MethodSource("jobSeeds")
  void randomJobs(long seed) throws Exception {
    Random random = new Random(new Random(~seed).nextLong());
    Map<String, String> settings = Settings.random(random);
    // The local runner refuses a combiner of the old API in a job of the new.
    if (settings.remove(Combiners.OLD_API) != null) {
      settings.put(MRJobConfig.COMBINE_CLASS_ATTR, Combiners.Xor.class.getName());
    }
    int reducers = pick(random, 1, 2, 3);
    settings.put(MRJobConfig.NUM_REDUCES, "" + reducers);
    settings.put(
        MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES,
        pick(random, "1000", "300000", "2000000", "99000000"));
    settings.put(MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT, pick(random, "0", "0.1", "1"));
    List<JobRun.Source> maps = new ArrayList<>();
    for (int i = pick(random, 1, 4, 9); i > 0; i--) {
      maps.add(Workload.random(random, 4_000)::emit);
    }

    boolean combined = Settings.combines(settings);
    JobRun ours = JobRun.of(Settings.job(folder, settings), maps, combined);
    JobRun hadoops = JobRun.of(withoutSorter(settings), maps, combined);

    assertThat(List.of(ours.succeeded(), hadoops.succeeded()))
        .as("%s", settings)
        .containsOnly(true);
    assertSame(ours.transcript(), hadoops.transcript(), settings);
    assertThat(ours.counter(SorterCounter.MAP_TASKS)).isEqualTo(maps.size());
    assertThat(ours.counter(SorterCounter.REDUCE_TASKS)).isEqualTo(reducers);
    assertThat(hadoops.counter(SorterCounter.MAP_TASKS)).isZero();
    assertThat(hadoops.counter(SorterCounter.REDUCE_TASKS)).isZero();
    for (TaskCounter name :
        List.of(MAP_OUTPUT_RECORDS, REDUCE_INPUT_GROUPS, SHUFFLED_MAPS, MERGED_MAP_OUTPUTS)) {
      assertThat(ours.counter(name)).as("%s", name).isEqualTo(hadoops.counter(name));
    }
    assertThat(afterUndoingCombiners(ours)).isEqualTo(afterUndoingCombiners(hadoops));
  }

  @Test
  void everyRecordCounterAgreesWhenNeitherSpillsEarly() throws Exception {
    Map<String, String> settings =
        Map.of(
            MRJobConfig.IO_SORT_MB, "8",
            MRJobConfig.NUM_REDUCES, "2",
            MRJobConfig.COMBINE_CLASS_ATTR, Combiners.Xor.class.getName());
    JobRun.Source map = new Workload(5, Shape.SKEWED, Values.SMALL, 10_000)::emit;
    JobRun ours = JobRun.of(Settings.job(folder, settings), List.of(map, map), true);
    JobRun hadoops = JobRun.of(withoutSorter(settings), List.of(map, map), true);
    for (TaskCounter name :
        List.of(
            MAP_OUTPUT_RECORDS,
            MAP_OUTPUT_BYTES,
            MAP_OUTPUT_MATERIALIZED_BYTES,
            COMBINE_INPUT_RECORDS,
            COMBINE_OUTPUT_RECORDS,
            SPILLED_RECORDS,
            REDUCE_INPUT_RECORDS)) {
      assertThat(ours.counter(name)).as("%s", name).isPositive().isEqualTo(hadoops.counter(name));
    }
  }

  private static long afterUndoingCombiners(JobRun job) {
    return job.counter(REDUCE_INPUT_RECORDS)
        + job.counter(COMBINE_INPUT_RECORDS)
        - job.counter(COMBINE_OUTPUT_RECORDS);
  }

  /** Returns what the sorter did on disk. */
  private WatchedDisk.Watch compareMapTasks(Map<String, String> settings, Workload workload)
      throws Exception {
    return MapRun.withSpillKey(
        () -> {
          MapRun hadoops = new MapRun(withoutSorter(settings)).collect(workload).finish();
          MapRun ours = new MapRun(Settings.job(folder.resolve("ours"), settings));
          WatchedDisk.Watch disk = WatchedDisk.install(ours.job);
          boolean combined = Settings.combines(settings);
          assertSame(
              ours.collect(workload).finish().transcript(combined),
              hadoops.transcript(combined),
              workload + " " + settings);
          assertThat(ours.counter(SorterCounter.MAP_TASKS)).isOne();
          assertThat(hadoops.counter(SorterCounter.MAP_TASKS)).isZero();
          assertThat(ours.counter(MAP_OUTPUT_RECORDS)).isEqualTo(workload.rows());
          if (workload.values() != Values.MIXED) {
            // Hadoop miscounts the bytes of a record that is larger than its buffer.
            assertThat(ours.counter(MAP_OUTPUT_BYTES)).isEqualTo(hadoops.counter(MAP_OUTPUT_BYTES));
          }
          assertThat(ours.files())
              .map(file -> file.getFileName().toString())
              .containsExactly("file.out", "file.out.index");
          assertThat(ours.counter(MAP_OUTPUT_MATERIALIZED_BYTES))
              .isEqualTo(Files.size(ours.files().get(0)));
          assertThat(ours.sortPhase.get()).isEqualTo(1f);
          return disk;
        });
  }

  private JobConf withoutSorter(Map<String, String> settings) {
    JobConf job = Settings.job(folder.resolve("hadoops"), settings);
    job.setBoolean("keysmith.sorter.enabled", false);
    return job;
  }

  /** Names the first difference, not two lists of many thousand lines. */
  private static void assertSame(List<String> actual, List<String> expected, Object work) {
    for (int i = 0; i < Math.min(actual.size(), expected.size()); i++) {
      if (!actual.get(i).equals(expected.get(i))) {
        assertThat(actual.get(i)).as("line %d of %s", i, work).isEqualTo(expected.get(i));
      }
    }
    assertThat(actual.size()).as("the lines of %s", work).isEqualTo(expected.size());
  }
}
