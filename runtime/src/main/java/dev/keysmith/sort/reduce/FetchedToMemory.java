package dev.keysmith.sort.reduce;

import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.engine.MemoryRun;
import dev.keysmith.sort.files.Disk;
import dev.keysmith.sort.files.SegmentReader;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.reduce.MapHost;
import org.apache.hadoop.mapreduce.task.reduce.MapOutput;
import org.apache.hadoop.mapreduce.task.reduce.ShuffleClientMetrics;

/** Receives one map's output into an array, decompressed. */
final class FetchedToMemory<K, V> extends MapOutput<K, V> {
  private final ReduceMerger<K, V> merger;
  private final Disk disk;
  private final int size;
  private byte[] rows = {};

  /** Takes the size of the rows, without the two lengths that end them. */
  FetchedToMemory(ReduceMerger<K, V> merger, Disk disk, TaskAttemptID map, int size) {
    super(map, size, true);
    this.merger = merger;
    this.disk = disk;
    this.size = size;
  }

  @Override
  public void shuffle(
      MapHost host,
      InputStream in,
      long storedLength,
      long rawLength,
      ShuffleClientMetrics metrics,
      Reporter reporter)
      throws IOException {
    rows = new byte[size + Framing.SLACK];
    // The stream stays open: more outputs follow on it.
    try (SegmentReader segment = new SegmentReader(disk, in, storedLength, () -> {})) {
      segment.read(rows, 0, size);
      segment.finish();
    }
    metrics.inputBytes(rawLength);
    reporter.progress();
  }

  @Override
  public void commit() {
    merger.commit(MemoryRun.of(rows, 0, size, 0, 1));
    rows = new byte[0];
  }

  @Override
  public void abort() {
    merger.release(size);
  }

  @Override
  public String getDescription() {
    return "MEMORY";
  }
}
