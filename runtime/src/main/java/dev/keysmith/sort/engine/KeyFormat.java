package dev.keysmith.sort.engine;

import dev.keysmith.format.Header;
import dev.keysmith.format.Words;

/**
 * How the serialized keys of one class sort. A key is a header, which plays no part, and a payload.
 * Most payloads sort as unsigned bytes; those of {@link #ofNumbers} sort as the number in them.
 */
public abstract class KeyFormat {
  /** A generated key's record. */
  public static final KeyFormat RECORD =
      new KeyFormat(Header.SHORT_SIZE) {
        @Override
        int headerSize(byte[] bytes, int keyAt) {
          return Header.size(bytes, keyAt);
        }
      };

  /** Bytes behind their length, which is a variable-length integer. */
  public static final KeyFormat TEXT =
      new KeyFormat(1) {
        @Override
        int headerSize(byte[] bytes, int keyAt) {
          return Framing.skip(bytes, keyAt) - keyAt;
        }
      };

  /** Bytes behind their length, which takes four. */
  public static final KeyFormat BYTES = new KeyFormat(Integer.BYTES) {};

  /** Reads a key that is a number. */
  public interface NumberReader {
    /**
     * A {@code long} that is smaller for a smaller key. It may read {@link Framing#SLACK} bytes.
     */
    long read(byte[] bytes, int at);
  }

  /** The size of the header of a key of up to 127 bytes. */
  final int shortHeader;

  private KeyFormat(int shortHeader) {
    this.shortHeader = shortHeader;
  }

  /** Keys that have no header, and sort as the numbers that the reader finds in them. */
  public static KeyFormat ofNumbers(NumberReader reader) {
    return new Numbers(reader);
  }

  int headerSize(byte[] bytes, int keyAt) {
    return shortHeader;
  }

  /** Where the payload of a row's key starts. */
  public final int payloadAt(byte[] bytes, int row) {
    if ((bytes[row] | bytes[row + 1]) >= 0) {
      return row + Framing.SHORT_SIZE + shortHeader;
    }
    int keyAt = Framing.keyAt(bytes, row);
    return keyAt + headerSize(bytes, keyAt);
  }

  final int payloadLength(byte[] bytes, int row) {
    int keyLength = bytes[row];
    return keyLength >= 0
        ? keyLength - shortHeader
        : Framing.length(bytes, row) - headerSize(bytes, Framing.keyAt(bytes, row));
  }

  /** Eight bytes that sort as a payload does from {@code depth} on, with zeros past its end. */
  long word(byte[] bytes, int at, int length, int depth) {
    return Framing.word(bytes, at + depth, length - depth);
  }

  int compare(byte[] bytes, int aAt, int aLength, int bAt, int bLength) {
    return Words.compare(bytes, aAt, aLength, bytes, bAt, bLength);
  }

  /** See {@link Codes#difference}. */
  long difference(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength, int sharedWords) {
    return Codes.difference(a, aAt, aLength, b, bAt, bLength, sharedWords);
  }

  /** Sorts as if each payload were the eight bytes of its number, with the sign bit flipped. */
  private static final class Numbers extends KeyFormat {
    private final NumberReader reader;

    Numbers(NumberReader reader) {
      super(0);
      this.reader = reader;
    }

    @Override
    long word(byte[] bytes, int at, int length, int depth) {
      return depth < Long.BYTES ? unsigned(bytes, at) << (depth * Byte.SIZE) : 0;
    }

    @Override
    int compare(byte[] bytes, int aAt, int aLength, int bAt, int bLength) {
      return Long.compare(reader.read(bytes, aAt), reader.read(bytes, bAt));
    }

    @Override
    long difference(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength, int shared) {
      return Codes.difference(unsigned(a, aAt), unsigned(b, bAt));
    }

    private long unsigned(byte[] bytes, int at) {
      return reader.read(bytes, at) ^ Long.MIN_VALUE;
    }
  }
}
