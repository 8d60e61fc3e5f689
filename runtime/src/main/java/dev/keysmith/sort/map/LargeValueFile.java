package dev.keysmith.sort.map;

import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.files.Disk;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.LocalDirAllocator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapreduce.CryptoUtils;
import org.jspecify.annotations.Nullable;

/**
 * Holds one very large value on the task's disk, encrypted as its spills are. A row's length comes
 * before its value, so the value has to wait somewhere until it has been written whole.
 */
final class LargeValueFile implements Row.StoredValue {
  private final MapOutputCollector.Context task;
  private final String name;
  private @Nullable Content content;

  /** Touches the disk only when a value arrives. */
  LargeValueFile(MapOutputCollector.Context task, String name) {
    this.task = task;
    this.name = name;
  }

  /** Whether a value has been begun since the last {@link #delete}. */
  boolean isInUse() {
    return content != null;
  }

  void append(byte[] bytes, int at, int count) throws IOException {
    Content value = content();
    if (count > RowSerializer.MAX_ARRAY - value.length) {
      throw new IOException("A map output value cannot be larger than 2 GiB");
    }
    // In blocks, because the JDK copies each write through a native buffer of the same size.
    for (int done = 0; done < count; done += Disk.MAX_BLOCK_SIZE) {
      value.out.write(bytes, at + done, Math.min(count - done, Disk.MAX_BLOCK_SIZE));
    }
    value.length += count;
    task.getReporter().progress();
  }

  void finish() throws IOException {
    content().out.close();
  }

  @Override
  public int length() {
    return content == null ? 0 : content.length;
  }

  @Override
  public InputStream open() throws IOException {
    Content value = content();
    FSDataInputStream in = value.disk.files.open(value.file);
    try {
      return CryptoUtils.wrapIfNecessary(value.disk.job, in);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeStream(in);
      throw e;
    }
  }

  void delete() {
    if (content != null) {
      IOUtils.closeStream(content.out);
      content.disk.delete(content.file);
      content = null;
    }
  }

  private Content content() throws IOException {
    if (content == null) {
      content = new Content(task, name);
    }
    return content;
  }

  private static final class Content {
    final Disk disk;
    final Path file;
    final OutputStream out;
    int length;

    Content(MapOutputCollector.Context task, String name) throws IOException {
      disk = new Disk(task.getJobConf(), null, 1, 0);
      file =
          task.getMapTask()
              .getMapOutputFile()
              .getSpillFileForWrite(0, LocalDirAllocator.SIZE_UNKNOWN)
              .suffix("." + name);
      out =
          new BufferedOutputStream(
              CryptoUtils.wrapIfNecessary(disk.job, disk.files.create(file), true),
              Disk.MAX_BLOCK_SIZE);
    }
  }
}
