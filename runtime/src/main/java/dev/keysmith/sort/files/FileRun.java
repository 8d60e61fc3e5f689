package dev.keysmith.sort.files;

import dev.keysmith.sort.engine.Cursor;
import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.engine.Run;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.mapred.IndexRecord;
import org.apache.hadoop.mapred.SpillRecord;
import org.apache.hadoop.mapreduce.CryptoUtils;
import org.jspecify.annotations.Nullable;

/** A run in a file of Hadoop's intermediate format, with its index of segments. */
public final class FileRun implements Run {
  private final Disk disk;
  private final Path file;
  private final long size;
  private @Nullable SpillRecord index;
  private @Nullable Path indexFile;

  /** Takes a file that has been written whole. */
  public FileRun(Disk disk, Path file, long size, SpillRecord index) {
    this.disk = disk;
    this.file = file;
    this.size = size;
    this.index = index;
  }

  /** Removes the {@code count} smallest runs from a list, and returns them. */
  public static List<FileRun> takeSmallest(List<FileRun> runs, int count) {
    runs.sort(Comparator.comparingLong(FileRun::size));
    List<FileRun> taken = new ArrayList<>(runs.subList(0, count));
    runs.subList(0, count).clear();
    return taken;
  }

  /**
   * How many of too many runs to merge next. The first merge is the short one, so that all later
   * ones are full and the fewest bytes are copied.
   */
  public static int nextMergeWidth(int runs, int mergeFactor) {
    return (runs - 2) % (mergeFactor - 1) + 2;
  }

  @Override
  public long size() {
    return size;
  }

  /** Writes the index to a file, and drops it from memory until it is needed. */
  public void storeIndex(Path target) throws IOException {
    SpillRecord stored = index();
    indexFile = target;
    stored.writeToFile(target, disk.job);
    index = null;
  }

  private SpillRecord index() throws IOException {
    if (index == null) {
      index = new SpillRecord(Objects.requireNonNull(indexFile), disk.job);
    }
    return index;
  }

  @Override
  public @Nullable Cursor open(int partition) throws IOException {
    IndexRecord segment = index().getIndex(partition);
    long rowBytes = segment.rawLength - disk.cryptoPadding - Framing.SHORT_SIZE;
    if (rowBytes == 0) {
      return null;
    }
    FSDataInputStream in = disk.files.open(file);
    try {
      in.seek(segment.startOffset);
      in = CryptoUtils.wrapIfNecessary(disk.job, in);
      long length = segment.partLength - disk.cryptoPadding;
      return new Cursor(new SegmentReader(disk, in, length, in), rowBytes, disk.blockSize);
    } catch (IOException | RuntimeException | Error e) {
      IOUtils.closeStream(in);
      throw e;
    }
  }

  /** Deletes the file and its index. */
  public void delete() {
    if (indexFile != null) {
      disk.delete(indexFile);
    }
    disk.delete(file);
  }
}
