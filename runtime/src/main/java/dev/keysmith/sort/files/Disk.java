package dev.keysmith.sort.files;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.CryptoUtils;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** How one task stores its runs. */
public final class Disk {
  /** The most bytes read or written at a time. */
  public static final int MAX_BLOCK_SIZE = 64 << 10;

  private static final int MIN_BLOCK_SIZE = 4 << 10;

  public final JobConf job;

  /** Hadoop's raw local file system, whose statistics enforce the task's write limit. */
  public final FileSystem files;

  final @Nullable CompressionCodec codec;
  public final int partitions;

  /** What encryption puts before each segment. Both lengths in an index include it. */
  public final int cryptoPadding;

  /** The most files that one merge reads. */
  public final int mergeFactor;

  final int blockSize;

  /** Takes, in {@code bufferBytes}, the memory that the blocks of one merge should fit in. */
  public Disk(JobConf job, @Nullable CompressionCodec codec, int partitions, int bufferBytes)
      throws IOException {
    this.job = job;
    this.files = FileSystem.getLocal(job).getRaw();
    this.codec = codec;
    this.partitions = partitions;
    this.cryptoPadding = CryptoUtils.cryptoPadding(job);
    this.mergeFactor = Math.max(2, job.getInt(MRJobConfig.IO_SORT_FACTOR, 10));
    this.blockSize = Math.max(MIN_BLOCK_SIZE, Math.min(MAX_BLOCK_SIZE, bufferBytes / mergeFactor));
  }

  /** Deletes a file if it can: a leftover must neither fail a task nor hide why it failed. */
  public void delete(Path file) {
    try {
      files.delete(file, false);
    } catch (IOException e) {
      LoggerFactory.getLogger(Disk.class).warn("Could not delete {}", file, e);
    }
  }
}
