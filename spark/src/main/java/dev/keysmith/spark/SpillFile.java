package dev.keysmith.spark;

import dev.keysmith.sort.engine.Cursor;
import dev.keysmith.sort.engine.Run;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.serializer.SerializerManager;
import org.apache.spark.storage.TempLocalBlockId;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * A run in one of Spark's local folders, compressed and encrypted as Spark's own spills are. It is
 * written once and read once, and closing deletes it.
 */
final class SpillFile implements Run, Cursor.Source {
  /** The bytes that are read or written at a time. */
  static final int BUFFER = 32 << 10;

  /** The cursor, the file's stream, the cipher and the codec each have a buffer or two. */
  private static final int BUFFERS_TO_READ = 6;

  /** A cursor holds two whole rows, with room to spare. */
  private static final int ROWS_TO_READ = 3;

  /** No row in it is larger. */
  final int largestRow;

  private final TaskContext task;
  private final SerializerManager streams;
  private final TempLocalBlockId id;
  private final File file;
  private long size;
  private @Nullable InputStream raw;
  private @Nullable DataInputStream in;
  private boolean closed;

  SpillFile(TaskContext task, int largestRow) {
    this.task = task;
    this.largestRow = largestRow;
    SparkEnv spark = SparkEnv.get();
    streams = spark.serializerManager();
    Tuple2<TempLocalBlockId, File> made =
        spark.blockManager().diskBlockManager().createTempLocalBlock();
    id = made._1();
    file = made._2();
  }

  /** Writes all that is left of the rows, and returns how many bytes that took on disk. */
  synchronized long write(MergedBytes rows) throws IOException {
    requireOpen();
    size = rows.remaining();
    byte[] buffer = new byte[BUFFER];
    try (OutputStream plain = new FileOutputStream(file);
        OutputStream out = streams.wrapStream(id, new BufferedOutputStream(plain, BUFFER))) {
      while (rows.remaining() > 0) {
        task.killTaskIfInterrupted();
        int length = (int) Math.min(BUFFER, rows.remaining());
        rows.read(buffer, 0, length);
        out.write(buffer, 0, length);
      }
    }
    rows.finish();
    return file.length();
  }

  /** The memory that reading it takes. */
  long readingMemory() {
    return (long) BUFFERS_TO_READ * BUFFER + (long) ROWS_TO_READ * largestRow;
  }

  /** The bytes of its rows, before compression. */
  @Override
  public synchronized long size() {
    return size;
  }

  @Override
  public Cursor open(int partition) {
    return new Cursor(this, size(), BUFFER);
  }

  @Override
  public synchronized void read(byte[] target, int at, int length) throws IOException {
    task.killTaskIfInterrupted();
    try {
      input().readFully(target, at, length);
    } catch (EOFException e) {
      throw new IOException("The spill file " + file + " has been cut short", e);
    }
  }

  @Override
  public synchronized void finish() throws IOException {
    if (input().read() >= 0) {
      throw new IOException("The spill file " + file + " has more bytes than were written");
    }
  }

  private DataInputStream input() throws IOException {
    requireOpen();
    if (in == null) {
      raw = new FileInputStream(file);
      in = new DataInputStream(streams.wrapStream(id, new BufferedInputStream(raw, BUFFER)));
    }
    return in;
  }

  private void requireOpen() throws IOException {
    if (closed) {
      throw new IOException(SpillFiles.TASK_ENDED);
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    InputStream outermost = in != null ? in : raw;
    in = null;
    raw = null;
    try {
      if (outermost != null) {
        outermost.close();
      }
    } catch (IOException expected) {
      // It was only read from, so nothing is lost.
    }
    // If this fails, Spark deletes the file with its folder when the executor stops.
    file.delete();
  }
}
