package dev.keysmith.sort.files;

import dev.keysmith.sort.engine.Cursor;
import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.engine.Merge;
import dev.keysmith.sort.engine.Row;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CodecPool;
import org.apache.hadoop.io.compress.CompressionOutputStream;
import org.apache.hadoop.io.compress.Compressor;
import org.apache.hadoop.mapred.IFileOutputStream;
import org.apache.hadoop.mapred.IndexRecord;
import org.apache.hadoop.mapred.SpillRecord;
import org.apache.hadoop.mapreduce.CryptoUtils;

/**
 * Writes a run to a file, a segment for each partition, in blocks. A file that is closed before
 * {@link #finish} is deleted.
 */
public final class RunWriter implements Closeable {
  private static final byte[] END_LENGTHS = {Framing.END_LENGTH, Framing.END_LENGTH};

  private final Disk disk;
  private final Path file;
  private final Runnable afterBlock;
  private final SpillRecord index;
  private final byte[] block;
  private final FSDataOutputStream out;

  /** The top of the current segment's streams: codec, checksum, cipher, file. */
  private OutputStream segment;

  private int buffered;
  private long rawLength;
  private long rows;
  private boolean finished;

  /** The rows of one segment. */
  public interface Content {
    /** Appends them to the writer. */
    void write() throws IOException;
  }

  /** Creates the file. It runs {@code afterBlock} for each block, as a sign of progress. */
  public RunWriter(Disk disk, Path file, Runnable afterBlock) throws IOException {
    this.afterBlock = afterBlock;
    this.disk = disk;
    this.file = file;
    index = new SpillRecord(disk.partitions);
    block = new byte[disk.blockSize];
    out = disk.files.create(file);
    segment = out;
  }

  /** How many rows it has written. */
  public long rows() {
    return rows;
  }

  /** Writes the next partition's segment. */
  public void writeSegment(int partition, Content content) throws IOException {
    long start = out.getPos();
    rawLength = disk.cryptoPadding;
    FSDataOutputStream encrypted = CryptoUtils.wrapIfNecessary(disk.job, out, false);
    try {
      IFileOutputStream checked = new IFileOutputStream(encrypted);
      compress(checked, content);
      checked.finish();
    } finally {
      if (encrypted != out) {
        encrypted.close();
      }
    }
    index.putIndex(new IndexRecord(start, rawLength, out.getPos() - start), partition);
  }

  private void compress(OutputStream target, Content content) throws IOException {
    // Hadoop writes plainly, too, when a codec has no compressor.
    Compressor compressor = disk.codec == null ? null : CodecPool.getCompressor(disk.codec);
    if (disk.codec == null || compressor == null) {
      writeContent(target, content);
      return;
    }
    try {
      compressor.reset();
      CompressionOutputStream compressed = disk.codec.createOutputStream(target, compressor);
      writeContent(compressed, content);
      compressed.finish();
    } finally {
      CodecPool.returnCompressor(compressor);
    }
  }

  private void writeContent(OutputStream target, Content content) throws IOException {
    segment = target;
    content.write();
    write(END_LENGTHS, 0, END_LENGTHS.length);
    writeBlock();
  }

  /** Adds all the rows of a merge to the current segment. */
  public void append(Merge merge) throws IOException {
    for (Cursor row = merge.next(); row != null; row = merge.next()) {
      append(row.bytes, row.start, row.end - row.start);
      while (row.rest > 0) {
        int count = Math.min(row.rest, room());
        row.readRest(block, buffered, count);
        buffered += count;
      }
    }
  }

  /** Adds one row to the current segment. */
  public void append(Row row) throws IOException {
    append(row.bytes, row.start, row.end - row.start);
    if (row.storedValue != null) {
      row.readValue(this::write);
    }
  }

  private void append(byte[] row, int at, int length) throws IOException {
    rows++;
    if (length <= block.length - buffered) {
      System.arraycopy(row, at, block, buffered, length);
      buffered += length;
    } else {
      write(row, at, length);
    }
  }

  private void write(byte[] bytes, int at, int length) throws IOException {
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, room());
      System.arraycopy(bytes, at + done, block, buffered, count);
      buffered += count;
      done += count;
    }
  }

  /** Makes sure that the block has room, and returns how much. */
  private int room() throws IOException {
    if (buffered == block.length) {
      writeBlock();
    }
    return block.length - buffered;
  }

  private void writeBlock() throws IOException {
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException("Interrupted while writing " + file);
    }
    segment.write(block, 0, buffered);
    rawLength += buffered;
    buffered = 0;
    afterBlock.run();
  }

  /** Closes the file, and keeps it. */
  public FileRun finish() throws IOException {
    long size = out.getPos();
    out.close();
    finished = true;
    return new FileRun(disk, file, size, index);
  }

  @Override
  public void close() throws IOException {
    if (!finished) {
      try {
        out.close();
      } finally {
        disk.delete(file);
      }
    }
  }
}
