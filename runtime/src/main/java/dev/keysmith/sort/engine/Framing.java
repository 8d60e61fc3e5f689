package dev.keysmith.sort.engine;

import dev.keysmith.format.Words;

/**
 * The form of a row, in memory and in files: the key's length, the value's length, the key, the
 * value. It is that of Hadoop's intermediate files, and the lengths are Hadoop's variable-length
 * integers: up to 127 one byte, else a byte that counts the bytes that follow.
 */
public final class Framing {
  /** The most bytes that the two lengths take. */
  public static final int MAX_SIZE = 10;

  /** What they take when neither is over 127. */
  public static final int SHORT_SIZE = 2;

  /** Each of the two lengths that end a segment in a file. */
  public static final byte END_LENGTH = -1;

  /** The bytes that every array of rows has to spare at its end, for reading whole words. */
  public static final int SLACK = Long.BYTES;

  /** The first byte of a longer integer is this, less the count of the bytes that follow. */
  private static final int COUNT_BASE = -112;

  private Framing() {}

  /** Writes a length so that it ends at {@code end}, and returns where it starts. */
  public static int writeBefore(byte[] bytes, int end, int length) {
    int at = end;
    if (length <= Byte.MAX_VALUE) {
      bytes[--at] = (byte) length;
      return at;
    }
    for (int rest = length; rest != 0; rest >>>= Byte.SIZE) {
      bytes[--at] = (byte) rest;
    }
    bytes[at - 1] = (byte) (COUNT_BASE - (end - at));
    return at - 1;
  }

  /** Reads the length at {@code at}. It is negative if what stands there is no length. */
  static int length(byte[] bytes, int at) {
    int first = bytes[at];
    if (first >= COUNT_BASE) {
      return first;
    }
    int count = COUNT_BASE - first;
    return count > Integer.BYTES ? -1 : (int) Words.get(bytes, at + 1, count);
  }

  /** Where the length at {@code at} ends. */
  static int skip(byte[] bytes, int at) {
    return at + (bytes[at] >= 0 ? 1 : 1 + COUNT_BASE - bytes[at]);
  }

  /** Where a row's value starts. */
  public static int valueAt(byte[] bytes, int row) {
    return keyAt(bytes, row) + length(bytes, row);
  }

  /** Where a row's key starts. */
  public static int keyAt(byte[] bytes, int row) {
    return skip(bytes, skip(bytes, row));
  }

  /** Reads eight bytes of a payload, with zeros in place of those past its end. */
  public static long word(byte[] bytes, int at, int remaining) {
    if (remaining >= Long.BYTES) {
      return Words.getLong(bytes, at);
    }
    return remaining <= 0 ? 0 : Words.getLong(bytes, at) & ~(-1L >>> (remaining * Byte.SIZE));
  }

  /** The size of the whole row. */
  public static int size(byte[] bytes, int row) {
    if ((bytes[row] | bytes[row + 1]) >= 0) {
      return SHORT_SIZE + bytes[row] + bytes[row + 1];
    }
    int second = skip(bytes, row);
    return skip(bytes, second) - row + length(bytes, row) + length(bytes, second);
  }
}
