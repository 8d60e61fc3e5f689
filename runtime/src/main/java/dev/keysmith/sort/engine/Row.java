package dev.keysmith.sort.engine;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The row that one stage hands to the next. Its bytes are good only during that call. */
public final class Row {
  /** A value that is too large to hold in memory. */
  public interface StoredValue {
    /** Its length in bytes. */
    int length();

    /** Reads it from the start. */
    InputStream open() throws IOException;
  }

  /** Takes bytes a piece at a time. */
  public interface Pieces {
    /** Takes the next piece. */
    void take(byte[] bytes, int at, int length) throws IOException;
  }

  private static final int BLOCK_SIZE = 64 << 10;

  /** The row is in here, from {@link #start} to {@link #end}, with {@link Framing#SLACK} after. */
  public byte[] bytes = {};

  public int start;
  public int end;

  /** If this is not null, it has the whole value, and {@link #end} is the end of the key. */
  public @Nullable StoredValue storedValue;

  /**
   * Whether the array holds nothing else, so that a stage may keep it in place of a copy. One that
   * does sets this to false.
   */
  public boolean offersArray;

  /** Makes one that is yet to be filled. */
  public Row() {}

  /** Where the key's record starts. */
  public int keyAt() {
    return Framing.keyAt(bytes, start);
  }

  /** Where the value starts. */
  public int valueAt() {
    return Framing.valueAt(bytes, start);
  }

  /** Hands the value to a reader, wherever it is. */
  public void readValue(Pieces reader) throws IOException {
    if (storedValue == null) {
      int at = valueAt();
      reader.take(bytes, at, end - at);
      return;
    }
    byte[] block = new byte[BLOCK_SIZE];
    try (InputStream in = storedValue.open()) {
      long left = storedValue.length();
      for (int count; (count = in.read(block)) >= 0; left -= count) {
        reader.take(block, 0, count);
      }
      if (left != 0) {
        throw new IOException("The file of a large value has changed its length");
      }
    }
  }

  /** The size of the whole row, with its two lengths. */
  public long size() {
    return (long) end - start + (storedValue == null ? 0 : storedValue.length());
  }
}
