package dev.keysmith.tests.sort;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.sort.SorterCounter;
import dev.keysmith.tests.sort.Workload.Shape;
import dev.keysmith.tests.sort.Workload.Values;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.serializer.JavaSerialization;
import org.apache.hadoop.io.serializer.WritableSerialization;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Hadoop's collector promises besides the order. */
class CollectorContractTest {
  private static final Workload WORK = new Workload(1, Shape.SKEWED, Values.SMALL, 5_000);
  private static final RowWritable KEY = new RowWritable(new Row("g", BigDecimal.ONE, 1));

  @TempDir Path folder;

  private MapRun map(Map<String, String> settings) throws Exception {
    return new MapRun(Settings.job(Files.createTempDirectory(folder, "map"), settings));
  }

  @Test
  void refusedRecordsLeaveNoTrace() throws Exception {
    MapRun map = map(Map.of());
    BytesWritable value = new BytesWritable();
    assertThatThrownBy(() -> map.collector.collect(new Text(), value, 0))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith("Type mismatch in key from map");
    assertThatThrownBy(() -> map.collector.collect(KEY, new Text(), 0))
        .hasMessageStartingWith("Type mismatch in value from map");
    assertThatThrownBy(() -> map.collector.collect(KEY, value, 1))
        .hasMessageStartingWith("Illegal partition");
    assertThatThrownBy(() -> map.collector.collect(KEY, value, -1))
        .hasMessageStartingWith("Illegal partition");
    assertThatThrownBy(() -> map.collector.collect(new RowWritable(), value, 0))
        .hasMessageContaining("holds nothing");
    assertThat(map.collect(WORK).finish().transcript(false))
        .isEqualTo(map(Map.of()).collect(WORK).finish().transcript(false));
  }

  @Test
  void aSecondFlushChangesNothing() throws Exception {
    MapRun map = map(Map.of()).collect(WORK).finish();
    List<String> first = map.transcript(false);
    assertThat(map.finish().transcript(false)).isEqualTo(first);
    assertThat(map.counter(TaskCounter.SPILLED_RECORDS)).isEqualTo(WORK.rows());
  }

  @Test
  void manyThreadsMayCollect() throws Exception {
    MapRun shared = map(Map.of());
    MapRun alone = map(Map.of());
    ExecutorService threads = Executors.newFixedThreadPool(8);
    Callable<MapRun> mapper = () -> shared.collect(WORK);
    for (Future<MapRun> done : threads.invokeAll(Collections.nCopies(8, mapper))) {
      done.get();
      alone.collect(WORK);
    }
    threads.shutdown();
    assertThat(shared.finish().transcript(false)).isEqualTo(alone.finish().transcript(false));
  }

  @Test
  void theShuffleServiceCanReadTheOutputUnderAStrictUmask() throws Exception {
    MapRun map = map(Map.of("fs.permissions.umask-mode", "077")).collect(WORK).finish();
    assertThat(map.files())
        .hasSize(2)
        .allSatisfy(
            file ->
                assertThat(Files.getPosixFilePermissions(file))
                    .isEqualTo(PosixFilePermissions.fromString("rw-r-----")));
  }

  @Test
  void valuesUseTheConfiguredSerializer() throws Exception {
    Map<String, String> settings =
        Map.of(
            MRJobConfig.MAP_OUTPUT_VALUE_CLASS,
            String.class.getName(),
            "io.serializations",
            WritableSerialization.class.getName() + "," + JavaSerialization.class.getName());
    MapRun ours = map(settings);
    JobConf job = Settings.job(folder.resolve("hadoops"), settings);
    job.setBoolean("keysmith.sorter.enabled", false);
    MapRun hadoops = new MapRun(job);
    for (MapRun map : List.of(ours, hadoops)) {
      for (int i = 0; i < 100; i++) {
        map.collector.collect(new RowWritable(new Row("g", null, -i)), "v".repeat(i * i), 0);
      }
      map.finish();
    }
    assertThat(ours.counter(SorterCounter.MAP_TASKS)).isOne();
    assertThat(ours.files().get(0)).hasSameBinaryContentAs(hadoops.files().get(0));
  }

  @Test
  void spillsAreCombinedAgainFromThreeOn() throws Exception {
    assertThat(rowsAfterCombining(2)).isEqualTo(2);
    assertThat(rowsAfterCombining(3)).isEqualTo(1);
  }

  private int rowsAfterCombining(int spills) throws Exception {
    MapRun map = map(Map.of(MRJobConfig.COMBINE_CLASS_ATTR, Combiners.Xor.class.getName()));
    for (int i = 0; i < spills; i++) {
      map.collector.collect(KEY, new BytesWritable(new byte[1 << 20]), 0);
    }
    return rows(map.finish()).size();
  }

  @Test
  void aCombinerThatDisordersGroupsLosesNothingAndSplitsNone() throws Exception {
    Workload work = new Workload(1, Shape.RANDOM, Values.SMALL, 60_000);
    MapRun map =
        map(
            Map.of(
                MRJobConfig.COMBINE_CLASS_ATTR,
                Combiners.Backwards.class.getName(),
                MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS,
                RowWritable.GroupComparator.class.getName(),
                MRJobConfig.MAP_SORT_SPILL_PERCENT,
                "0.2",
                MRJobConfig.MAP_COMBINE_MIN_SPILLS,
                "1000"));
    List<Row> written = new ArrayList<>();
    work.emit((key, value) -> written.add(key.get()));
    List<Row> read = rows(map.collect(work).finish());
    assertThat(read.stream().map(Row::group)).isSorted();
    assertThat(read.stream().map(Row::toString).sorted().toList())
        .isEqualTo(written.stream().map(Row::toString).sorted().toList());
  }

  @Test
  void aLongMergeReportsProgressThoughItsCombinerWritesNothing() throws Exception {
    MapRun map =
        map(
            Map.of(
                MRJobConfig.IO_SORT_MB,
                "20",
                MRJobConfig.COMBINE_CLASS_ATTR,
                Combiners.Silent.class.getName()));
    map.collect(new Workload(1, Shape.URLS, Values.SMALL, 40_000));
    int before = map.signsOfLife.get();

    map.finish();

    assertThat(map.signsOfLife.get() - before).isGreaterThan(10);
    assertThat(map.sortShares).hasSizeGreaterThan(10).isSorted().endsWith(1f);
  }

  private static List<Row> rows(MapRun map) throws IOException {
    List<Row> rows = new ArrayList<>();
    map.read(map.index().getIndex(0), (row, value) -> rows.add(row));
    return rows;
  }
}
