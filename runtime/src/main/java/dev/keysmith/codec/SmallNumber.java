package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;

/**
 * An ordered number that is usually near zero: one byte, {@code number + bias}, strictly between
 * {@code low} and {@code high}; or else one of those two and then five bytes.
 */
final class SmallNumber {
  private static final int WIDE = 5;
  private static final long WIDE_BIAS = 1L << 39;

  private final int low;
  private final int high;
  private final int bias;

  SmallNumber(int low, int high, int bias) {
    this.low = low;
    this.high = high;
    this.bias = bias;
  }

  void write(long number, Encoder out) {
    if (isSingle(number + bias)) {
      out.put((int) number + bias);
    } else {
      out.put(firstByte(number));
      out.put(number + WIDE_BIAS, WIDE);
    }
  }

  long read(Decoder in) {
    long number = numberAt(in.bytes, in.position, in.end, in.mask);
    in.position = skip(in.bytes, in.position, in.end, in.mask);
    return number;
  }

  /** Reads from a tail, which is all zeros if it was left out. */
  long readFromTail(Decoder in) {
    Decoder tail = in.tail();
    // A tail that was left out reads as zeros. If low is 0, a zero byte starts the long form,
    // which is never all zeros for a number in range, so such a record is damaged.
    if (tail == null && isEscape(0)) {
      throw BadRecord.damaged("its tail is missing");
    }
    return tail == null ? -bias : read(tail);
  }

  long numberAt(byte[] bytes, int at, int end, int mask) {
    int first = Decoder.byteAt(bytes, at, end, mask);
    return isSingle(first) ? first - bias : wideNumberAt(first, bytes, at, end, mask);
  }

  private long wideNumberAt(int first, byte[] bytes, int at, int end, int mask) {
    long number = (long) first - bias;
    if (isEscape(first)) {
      number = 0;
      for (int i = 1; i <= WIDE; i++) {
        number = number << 8 | Decoder.byteAt(bytes, at + i, end, mask);
      }
      number -= WIDE_BIAS;
    }
    if (firstByte(number) != first) {
      throw BadRecord.damaged("a number starts with the wrong byte");
    }
    return number;
  }

  int skip(byte[] bytes, int at, int end, int mask) {
    return Decoder.advance(at, isEscape(Decoder.byteAt(bytes, at, end, mask)) ? 1 + WIDE : 1, end);
  }

  private int firstByte(long number) {
    return (int) Math.max(low, Math.min(high, number + bias));
  }

  private boolean isSingle(long first) {
    return first > low && first < high;
  }

  private boolean isEscape(int first) {
    return first == low || first == high;
  }
}
