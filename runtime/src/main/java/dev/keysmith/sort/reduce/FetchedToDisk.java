package dev.keysmith.sort.reduce;

import dev.keysmith.sort.files.Disk;
import dev.keysmith.sort.files.FileRun;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.mapred.IFileInputStream;
import org.apache.hadoop.mapred.IndexRecord;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.SpillRecord;
import org.apache.hadoop.mapreduce.CryptoUtils;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.reduce.MapHost;
import org.apache.hadoop.mapreduce.task.reduce.MapOutput;
import org.apache.hadoop.mapreduce.task.reduce.ShuffleClientMetrics;

/** Receives one map's output into a file, still compressed, and encrypted anew. */
final class FetchedToDisk<K, V> extends MapOutput<K, V> {
  private final ReduceMerger<K, V> merger;
  private final Disk disk;
  private final Path file;
  private final FSDataOutputStream out;
  private final SpillRecord index = new SpillRecord(1);
  private long fileSize;

  /** Creates the file now, so that Hadoop blames a bad disk on this task and not on the map. */
  FetchedToDisk(ReduceMerger<K, V> merger, Disk disk, TaskAttemptID map, long size, Path file)
      throws IOException {
    super(map, size, true);
    this.merger = merger;
    this.disk = disk;
    this.file = file;
    this.out = disk.files.create(file);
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
    IFileInputStream checked = new IFileInputStream(in, storedLength, disk.job);
    byte[] block = new byte[Disk.MAX_BLOCK_SIZE];
    try (FSDataOutputStream encrypted = CryptoUtils.wrapIfNecessary(disk.job, out, true)) {
      for (long left = storedLength; left > 0; ) {
        int count = checked.readWithChecksum(block, 0, (int) Math.min(left, block.length));
        if (count < 0) {
          throw new IOException("A map's output ended " + left + " bytes early");
        }
        encrypted.write(block, 0, count);
        left -= count;
        metrics.inputBytes(count);
        reporter.progress();
      }
    } catch (IOException | RuntimeException e) {
      // The local runner's fetcher tries again without calling this.
      abort();
      throw e;
    }
    fileSize = storedLength + disk.cryptoPadding;
    index.putIndex(new IndexRecord(0, rawLength + disk.cryptoPadding, fileSize), 0);
  }

  @Override
  public void commit() {
    merger.commit(new FileRun(disk, file, fileSize, index));
  }

  @Override
  public void abort() {
    IOUtils.closeStream(out);
    disk.delete(file);
  }

  @Override
  public String getDescription() {
    return "DISK";
  }
}
