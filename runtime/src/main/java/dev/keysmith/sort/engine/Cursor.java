package dev.keysmith.sort.engine;

import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks the rows of one segment where they lie: in a run's array, or in a block read from a file. A
 * large value stays in the file until its turn, so a merge holds one of them at most.
 */
public final class Cursor {
  private static final byte[] NO_BYTES = {};

  // One look ahead covers 16 rows of up to 64 bytes, and its 16 cache misses overlap.
  private static final int CACHE_LINE = 64;
  private static final int LOOK_AHEAD_ROWS = 16;
  private static final int LOOK_AHEAD_BYTES = 1024;

  /** The current row is in here, from {@link #start} to {@link #end}. */
  public byte[] bytes;

  public int start;
  public int keyAt;
  public int valueAt;
  public int end;

  /** The bytes of the value beyond {@link #end}. Take them with {@link #readRest}. */
  public int rest;

  /** Whether this is the only cursor of its merge, so that no keys need comparing. */
  private boolean alone;

  private KeyFormat format = KeyFormat.RECORD;
  private int shortHeader;

  private int payloadAt;
  private int payloadLength;
  private int limit;
  private boolean ended;
  private long rows;
  private int lookedTo;

  @SuppressWarnings("unused") // Keeps the compiler from dropping the reads.
  private int touched;

  private final long size;
  private final @Nullable Source file;
  private long inFile;

  /** The bytes of a segment in a file. */
  public interface Source extends Closeable {
    /** Reads exactly this many of the next bytes. */
    void read(byte[] target, int at, int length) throws IOException;

    /** After the last row: checks that the segment ends here and is intact. */
    void finish() throws IOException;
  }

  Cursor(byte[] bytes, int from, int to) {
    this.bytes = bytes;
    this.end = from;
    this.limit = to;
    this.size = (long) to - from;
    this.file = null;
  }

  /** Reads {@code size} bytes of rows from a file, and closes it after the last. */
  public Cursor(Source file, long size, int blockSize) {
    this.bytes = new byte[(int) Math.min(size, blockSize) + Framing.SLACK];
    this.size = size;
    this.file = file;
    this.inFile = size;
  }

  /** The bytes of all its rows. */
  long size() {
    return size;
  }

  /** The bytes of the rows that it has reached. */
  long bytesRead() {
    return size - inFile - (limit - end);
  }

  long rowsFromFile() {
    return file == null ? 0 : rows;
  }

  boolean hasEnded() {
    return ended;
  }

  /** Moves to the first row. */
  void start(KeyFormat format, boolean alone) throws IOException {
    this.format = format;
    shortHeader = format.shortHeader;
    // The first key has none before it to differ from.
    this.alone = true;
    advance();
    this.alone = alone;
  }

  /**
   * Moves to the next row. Returns the {@link Codes#difference} from the key before, or {@link
   * Codes#END}.
   */
  long advance() throws IOException {
    int at = end;
    int keyLength = bytes[at];
    int valueLength = bytes[at + 1];
    int key = at + Framing.SHORT_SIZE;
    // A length of more than one byte starts with a negative one, so one sign test covers both.
    if (((keyLength - shortHeader) | valueLength) < 0 || keyLength + valueLength > limit - key) {
      return advanceSlowly();
    }
    return enter(key, shortHeader, keyLength, valueLength);
  }

  private long advanceSlowly() throws IOException {
    if (end == limit && inFile == 0) {
      finish();
      return Codes.END;
    }
    fill(Framing.MAX_SIZE);
    int keyLength = Framing.length(bytes, end);
    require(keyLength >= shortHeader);
    int valueLength = Framing.length(bytes, Framing.skip(bytes, end));
    int framing = Framing.keyAt(bytes, end) - end;
    require(valueLength >= 0 && (long) framing + keyLength + valueLength <= limit - end + inFile);
    fill(framing + keyLength + (valueLength <= bytes.length / 4 ? valueLength : 0));
    int key = end + framing;
    int header = format.headerSize(bytes, key);
    require(keyLength >= header);
    int buffered = Math.min(valueLength, limit - key - keyLength);
    rest = valueLength - buffered;
    return enter(key, header, keyLength, buffered);
  }

  private long enter(int key, int header, int keyLength, int valueLength) {
    int previousAt = payloadAt;
    int previousLength = payloadLength;
    start = end;
    keyAt = key;
    payloadAt = key + header;
    payloadLength = keyLength - header;
    valueAt = key + keyLength;
    end = valueAt + valueLength;
    if ((++rows & (LOOK_AHEAD_ROWS - 1)) == 0) {
      lookAhead();
    }
    return alone
        ? Codes.SAME
        : format.difference(bytes, previousAt, previousLength, bytes, payloadAt, payloadLength, 0);
  }

  /**
   * Brings the next rows into the cache, all at once. The processor cannot follow dozens of runs by
   * itself, and would stall the merge on each line in turn.
   */
  private void lookAhead() {
    int to = end + Math.min(limit - end, LOOK_AHEAD_BYTES);
    int sum = 0;
    for (int at = Math.max(end, lookedTo); at < to; at += CACHE_LINE) {
      sum += bytes[at];
    }
    lookedTo = to;
    touched = sum;
  }

  /** The {@link Codes#difference} between this key and the other's. */
  long difference(Cursor other, int sharedWords) {
    return format.difference(
        bytes,
        payloadAt,
        payloadLength,
        other.bytes,
        other.payloadAt,
        other.payloadLength,
        sharedWords);
  }

  /** Reads some of the {@link #rest} of the value. */
  public void readRest(byte[] target, int at, int length) throws IOException {
    read(target, at, length);
    rest -= length;
  }

  /** Buffers this many bytes after the current row, whose key stays for the next comparison. */
  private void fill(int wanted) throws IOException {
    int buffered = limit - end;
    if (buffered >= wanted || inFile == 0) {
      return;
    }
    int needed = payloadLength + wanted + Framing.SLACK;
    byte[] target = needed <= bytes.length ? bytes : new byte[needed + needed / 4];
    System.arraycopy(bytes, payloadAt, target, 0, payloadLength);
    System.arraycopy(bytes, end, target, payloadLength, buffered);
    bytes = target;
    payloadAt = 0;
    lookedTo = 0;
    end = payloadLength;
    limit = end + buffered;
    int count = (int) Math.min(inFile, bytes.length - Framing.SLACK - limit);
    read(bytes, limit, count);
    limit += count;
  }

  private void read(byte[] target, int at, int length) throws IOException {
    Objects.requireNonNull(file).read(target, at, length);
    inFile -= length;
  }

  private void finish() throws IOException {
    if (file != null) {
      file.finish();
    }
    close();
  }

  private static void require(boolean intact) throws IOException {
    if (!intact) {
      throw new IOException("Map output is damaged: a row has an impossible length");
    }
  }

  /** Closes a file that is no longer needed, so a failure to close it does not matter. */
  void abandon() {
    try {
      close();
    } catch (IOException expected) {
      // Nothing was written to it, so nothing is lost.
    }
  }

  private void close() throws IOException {
    if (!ended) {
      ended = true;
      bytes = NO_BYTES;
      if (file != null) {
        file.close();
      }
    }
  }
}
