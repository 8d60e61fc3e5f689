package dev.keysmith.codec;

import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The growing bytes of one record. */
public final class Encoder {
  /** Where a payload starts in its array: either header fits before it. */
  public static final int PAYLOAD_AT = Header.LONG_SIZE;

  /** The most that a codec may reserve beyond what it will write. */
  static final int SLACK = 1 << 14;

  static final int LONG_TAIL = 0xFF;

  private static final int MAX_CAPACITY = PAYLOAD_AT + Header.MAX_PAYLOAD + SLACK;
  private static final int WHOLE_BODY = -1;
  private static final int FIRST_SIZE = 48;
  private static final int LARGE = 1 << 20;

  byte[] bytes = {};
  int position;
  int groupEnd;
  private @Nullable Encoder tail;

  /** Makes an encoder that can be used for one record after another. */
  public Encoder() {}

  /** Notes that the {@code @GroupBy} properties end here. */
  public void endGroup() {
    groupEnd = position;
  }

  /** The array that holds the last record. */
  public byte[] bytes() {
    return bytes;
  }

  /** Where the last record ends, or as much of it as has been written. */
  public int end() {
    return position;
  }

  /** Starts a record in the given array, or in a larger one if it does not fit. */
  public void begin(byte[] reused) {
    // Storing a reference costs the garbage collector more than comparing it.
    if (bytes != reused) {
      bytes = reused;
    }
    position = PAYLOAD_AT;
    groupEnd = WHOLE_BODY;
    if (tail != null) {
      tail.position = 0;
    }
    reserve(0);
  }

  /** Adds the tail and the header, and returns where the record starts. */
  public int finish(int tag) {
    int groupLength = (groupEnd == WHOLE_BODY ? position : groupEnd) - PAYLOAD_AT;
    boolean hasTail = tail != null && append(tail);
    if (position - PAYLOAD_AT > Header.MAX_PAYLOAD) {
      throw tooLarge();
    }
    return Header.writeBefore(bytes, PAYLOAD_AT, tag, hasTail, position - PAYLOAD_AT, groupLength);
  }

  /** Like {@link #finish}, but drops the tail, so that the payload is what a group's rows share. */
  public int finishWithoutTail(int tag) {
    tail = null;
    return finish(tag);
  }

  /** A tail of zeros is left out. It is the smallest tail, so the order stays the same. */
  private boolean append(Encoder tail) {
    int length = tail.position;
    int zeros = 0;
    while (zeros < length && tail.bytes[zeros] == 0) {
      zeros++;
    }
    if (zeros == length) {
      return false;
    }
    put(tail.bytes, 0, length);
    if (length >= LONG_TAIL) {
      put(length, Integer.BYTES);
    }
    put(Math.min(length, LONG_TAIL));
    return true;
  }

  /**
   * The encoder of the tail, which holds what breaks only the last ties: scales, spellings and
   * insertion orders.
   */
  Encoder tail() {
    if (tail == null) {
      tail = new Encoder();
    }
    return tail;
  }

  void put(int unsignedByte) {
    reserve(1)[position++] = (byte) unsignedByte;
  }

  /** Writes the low {@code width} bytes of a number. */
  void put(long bits, int width) {
    Words.putLong(reserve(Long.BYTES), position, bits << (Long.SIZE - Byte.SIZE * width));
    position += width;
  }

  void put(byte[] source, int from, int length) {
    System.arraycopy(source, from, reserve(length), position, length);
    position += length;
  }

  /** Reverses the order of the value that was written from {@code from} on. */
  void invertFrom(int from) {
    // Whole words are inverted, so up to seven unused bytes past the end change too.
    byte[] array = reserve(Long.BYTES);
    for (int at = from; at < position; at += Long.BYTES) {
      Words.putLong(array, at, ~Words.getLong(array, at));
    }
  }

  /** Returns the array, with room for {@code count} more bytes. */
  byte[] reserve(long count) {
    if (count > bytes.length - position) {
      grow(position + count);
    }
    return bytes;
  }

  private void grow(long needed) {
    if (needed > MAX_CAPACITY) {
      throw tooLarge();
    }
    // Doubling a large array could take more memory than the heap has left.
    long step = bytes.length < LARGE ? Math.max(bytes.length, FIRST_SIZE) : bytes.length / 8;
    long length = Math.max(withRoomToSpare((int) needed), bytes.length + step);
    bytes = Arrays.copyOf(bytes, (int) Math.min(length, MAX_CAPACITY + Long.BYTES));
  }

  /** The length for an array that must hold this many bytes, and may be asked for a few more. */
  public static int withRoomToSpare(int length) {
    return length + Math.min(length / 4, LARGE) + Long.BYTES;
  }

  private static IllegalArgumentException tooLarge() {
    return new IllegalArgumentException(
        "The bean is larger than "
            + (Header.MAX_PAYLOAD >> 20)
            + " MiB, the limit for one record. Split it into several.");
  }
}
