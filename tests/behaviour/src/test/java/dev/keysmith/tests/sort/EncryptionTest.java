package dev.keysmith.tests.sort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.sort.SorterCounter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every intermediate file is searched as it is closed, so those that are deleted count too. */
class EncryptionTest {
  @TempDir Path folder;

  @Test
  void theMarkerIsInNoFile() throws Exception {
    assertThat(run(true).withMarker).isEmpty();
  }

  @Test
  void withoutEncryptionItIsInEveryFile() throws Exception {
    WatchedDisk.Watch disk = run(false);
    assertThat(disk.withMarker)
        .containsAll(disk.created.stream().filter(name -> !name.endsWith(".index")).toList());
  }

  private WatchedDisk.Watch run(boolean encrypt) throws Exception {
    JobConf job =
        Settings.job(
            folder,
            Map.of(
                MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, "" + encrypt,
                MRJobConfig.IO_SORT_FACTOR, "2",
                MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, "1000000"));
    WatchedDisk.Watch disk = WatchedDisk.install(job);
    disk.seekMarker = true;
    // Spills and their merges, a record larger than the buffer, fetches to disk and to memory.
    List<JobRun.Source> maps =
        List.of(
            map(3_000, 30), map(2, 50_000), map(300, 20), map(300, 20), map(300, 20), map(9, 1));

    JobRun run = JobRun.of(job, maps, false);

    assertThat(run.succeeded()).isTrue();
    assertThat(run.counter(TaskCounter.REDUCE_INPUT_RECORDS)).isEqualTo(3_911);
    assertThat(run.counter(SorterCounter.MAP_TASKS)).isEqualTo(maps.size());
    assertThat(run.counter(SorterCounter.REDUCE_TASKS)).isOne();
    assertThat(disk.count("spill.*")).isGreaterThan(4);
    assertThat(disk.count("map_.*")).isGreaterThan(3);
    return disk;
  }

  private static JobRun.Source map(int rows, int markers) {
    byte[] value = WatchedDisk.MARKER.repeat(markers).getBytes(StandardCharsets.US_ASCII);
    return sink -> {
      for (int i = 0; i < rows; i++) {
        sink.accept(
            new RowWritable(new Row("g" + i % 7, BigDecimal.ONE, i)), new BytesWritable(value));
      }
    };
  }
}
