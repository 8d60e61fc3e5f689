package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * A {@code BigDecimal} as {@code 0.digits × 10^exponent}: the exponent, then the digits in pairs
 * without trailing zeros, all inverted if it is negative. The tail counts the zeros.
 */
final class DecimalCodec extends NullableCodec<BigDecimal> {
  private static final int MAX_DIGITS = Codecs.MAX_DECIMAL_DIGITS;

  private static final int ZERO = 0x80;
  private static final SmallNumber EXPONENT = new SmallNumber(0x81, 0xFD, 0xBF);
  private static final SmallNumber SCALE_OF_ZERO = new SmallNumber(0x00, 0xFF, 0x80);

  /**
   * In the tail: this many zeros, and the count goes on. As each 255 zeros cost a byte, a few
   * damaged bytes cannot demand a huge number.
   */
  private static final int MANY_ZEROS = 0xFF;

  private static final int LONG_DIGITS = 18;

  DecimalCodec() {
    super("BigDecimal");
  }

  @Override
  void writeValue(BigDecimal value, Encoder out) {
    requireExactly(BigDecimal.class, value);
    int signum = value.signum();
    if (signum == 0) {
      out.put(ZERO);
      SCALE_OF_ZERO.write(value.scale(), out.tail());
      return;
    }
    int start = out.position;
    int precision = value.precision();
    EXPONENT.write((long) precision - value.scale(), out);
    int zeros =
        precision <= LONG_DIGITS
            ? writeDigits(Math.abs(unscaled(value)), precision, out)
            : writeDigits(value.unscaledValue().abs(), precision, out);
    if (signum < 0) {
      out.invertFrom(start);
    }
    Encoder tail = out.tail();
    for (; zeros >= MANY_ZEROS; zeros -= MANY_ZEROS) {
      tail.put(MANY_ZEROS);
    }
    tail.put(zeros);
  }

  /** For a value of up to 18 digits. Unlike {@code unscaledValue}, it makes no BigInteger. */
  private static long unscaled(BigDecimal value) {
    return value.scaleByPowerOfTen(value.scale()).longValue();
  }

  /** Returns the number of trailing zeros that were left out. */
  private static int writeDigits(long unscaled, int precision, Encoder out) {
    long rest = unscaled;
    int digits = precision;
    for (; rest % 10 == 0; digits--) {
      rest /= 10;
    }
    if (digits % 2 != 0) {
      rest *= 10;
    }
    int pairs = (digits + 1) / 2;
    byte[] bytes = out.reserve(pairs);
    for (int i = pairs - 1; i >= 0; i--, rest /= 100) {
      bytes[out.position + i] = pairByte((int) (rest % 100), i < pairs - 1);
    }
    out.position += pairs;
    return precision - digits;
  }

  private static int writeDigits(BigInteger unscaled, int precision, Encoder out) {
    if (precision > MAX_DIGITS) {
      throw new IllegalArgumentException(
          "A BigDecimal has "
              + precision
              + " digits, and the limit is "
              + MAX_DIGITS
              + ". Round it, or store it as a BigInteger and a scale.");
    }
    String text = unscaled.toString() + '0';
    int digits = precision;
    while (text.charAt(digits - 1) == '0') {
      digits--;
    }
    for (int i = 0; i < digits; i += 2) {
      out.put(pairByte((text.charAt(i) - '0') * 10 + (text.charAt(i + 1) - '0'), i + 2 < digits));
    }
    return precision - digits;
  }

  private static byte pairByte(int pair, boolean more) {
    return (byte) (pair << 1 | (more ? 1 : 0));
  }

  @Override
  BigDecimal readValue(Decoder in) {
    if (in.take(ZERO)) {
      return BigDecimal.valueOf(0, toScale(SCALE_OF_ZERO.readFromTail(in)));
    }
    byte[] bytes = in.bytes;
    boolean negative = in.peek() < ZERO;
    int mask = negative ? in.mask ^ Marker.INVERTED : in.mask;
    long exponent = EXPONENT.numberAt(bytes, in.position, in.end, mask);
    int from = EXPONENT.skip(bytes, in.position, in.end, mask);
    int to = skipPairs(bytes, from, in.end, mask);
    in.position = to;

    int lastPair = pairAt(bytes, to - 1, mask);
    if (lastPair == 0 || pairAt(bytes, from, mask) < 10) {
      throw BadRecord.damaged("the digits of a decimal start or end with zeros");
    }
    int written = 2 * (to - from);
    long precision = written - (lastPair % 10 == 0 ? 1 : 0) + readZeros(in);
    int scale = toScale(precision - exponent);
    if (precision > LONG_DIGITS) {
      BigInteger unscaled = readLarge(bytes, from, to, mask, precision);
      return new BigDecimal(negative ? unscaled.negate() : unscaled, scale);
    }
    long unscaled = 0;
    for (int at = from; at < to; at++) {
      unscaled = unscaled * 100 + pairAt(bytes, at, mask);
    }
    if (precision < written) {
      unscaled /= 10;
    }
    for (int digits = written; digits < precision; digits++) {
      unscaled *= 10;
    }
    return BigDecimal.valueOf(negative ? -unscaled : unscaled, scale);
  }

  private static BigInteger readLarge(byte[] bytes, int from, int to, int mask, long precision) {
    if (precision > MAX_DIGITS) {
      throw BadRecord.damaged("a decimal has more than " + MAX_DIGITS + " digits");
    }
    StringBuilder digits = new StringBuilder();
    for (int at = from; at < to; at++) {
      int pair = pairAt(bytes, at, mask);
      digits.append(pair / 10).append(pair % 10);
    }
    digits.setLength((int) Math.min(digits.length(), precision));
    return new BigInteger(digits.toString())
        .multiply(BigInteger.TEN.pow((int) precision - digits.length()));
  }

  private static long readZeros(Decoder in) {
    Decoder tail = in.tail();
    if (tail == null) {
      return 0;
    }
    long zeros = 0;
    while (tail.take(MANY_ZEROS)) {
      zeros += MANY_ZEROS;
    }
    return zeros + tail.next();
  }

  private static int pairAt(byte[] bytes, int at, int mask) {
    int pair = ((bytes[at] & 0xFF) ^ mask) >>> 1;
    if (pair >= 100) {
      throw BadRecord.damaged("a decimal holds a byte that is no pair of digits");
    }
    return pair;
  }

  private static int toScale(long scale) {
    if (scale != (int) scale) {
      throw BadRecord.damaged("the scale of a decimal is out of range");
    }
    return (int) scale;
  }

  @Override
  int skipValue(byte[] bytes, int at, int end, int mask) {
    int first = Decoder.byteAt(bytes, at, end, mask);
    if (first == ZERO) {
      return at + 1;
    }
    int signedMask = first < ZERO ? mask ^ Marker.INVERTED : mask;
    return skipPairs(bytes, EXPONENT.skip(bytes, at, end, signedMask), end, signedMask);
  }

  private static int skipPairs(byte[] bytes, int from, int end, int mask) {
    int at = from;
    while ((Decoder.byteAt(bytes, at, end, mask) & 1) != 0) {
      at++;
    }
    return at + 1;
  }

  @Override
  String printValue(Decoder in) {
    BigDecimal value = readValue(in);
    if (value.scale() >= 0 && value.scale() <= LONG_DIGITS && value.precision() <= LONG_DIGITS) {
      return Printing.decimal(unscaled(value), value.scale());
    }
    // 1E+999999999 is a few bytes, and would be a gigabyte of plain text.
    boolean plain = value.scale() >= -1000 && value.scale() <= value.precision() + 1000;
    return plain ? value.toPlainString() : value.toString();
  }

  @Override
  public boolean has(Trait trait) {
    return trait == Trait.TAIL;
  }
}
