package dev.keysmith.codec;

/**
 * A {@code String}, in the order of {@code compareTo}: its UTF-16 units one by one, then a
 * terminator.
 */
final class StringCodec extends NullableCodec<String> {
  private static final int CHUNK = Encoder.SLACK / CodeUnits.MAX_BYTES_PER_UNIT;

  /** From this length on, the JDK's bulk copy beats a loop over the characters. */
  private static final int BULK_LENGTH = 16;

  StringCodec() {
    super("String");
  }

  @Override
  void writeValue(String value, Encoder out) {
    int length = value.length();
    byte[] bytes = out.reserve(length + 1L);
    int at = out.position;
    if (length < BULK_LENGTH ? copyPlain(value, bytes, at) : copyPlainInBulk(value, bytes, at)) {
      bytes[at + length] = CodeUnits.TERMINATOR;
      out.position = at + length + 1;
    } else {
      writeUnits(value, out);
    }
  }

  /** Copies a string if it is all plain ASCII, and tells whether it was. */
  private static boolean copyPlain(String value, byte[] bytes, int at) {
    for (int i = 0; i < value.length(); i++) {
      char unit = value.charAt(i);
      if (!CodeUnits.isPlain(unit)) {
        return false;
      }
      bytes[at + i] = (byte) unit;
    }
    return true;
  }

  @SuppressWarnings("deprecation") // getBytes drops each unit's high byte, which is 0 here.
  private static boolean copyPlainInBulk(String value, byte[] bytes, int at) {
    if (!isLatin1(value)) {
      return false;
    }
    int end = at + value.length();
    value.getBytes(0, value.length(), bytes, at);
    return CodeUnits.skipPlain(bytes, at, end, 0) >= end;
  }

  /** Since Java 9 such a string holds a byte for each unit, and the JIT compiler drops the loop. */
  private static boolean isLatin1(String value) {
    for (int i = 0; i < value.length(); i++) {
      if (value.charAt(i) > 0xFF) {
        return false;
      }
    }
    return true;
  }

  private static void writeUnits(String value, Encoder out) {
    for (int i = 0; i < value.length(); ) {
      int count = Math.min(value.length() - i, CHUNK);
      byte[] bytes = out.reserve((long) count * CodeUnits.MAX_BYTES_PER_UNIT);
      int at = out.position;
      for (int stop = i + count; i < stop; i++) {
        at = CodeUnits.put(value.charAt(i), bytes, at);
      }
      out.position = at;
    }
    out.put(CodeUnits.TERMINATOR);
  }

  @Override
  String readValue(Decoder in) {
    KnownString known = in.known;
    if (known == null || in.mask != 0) {
      return decode(in);
    }
    in.known = null;
    return known.read(in);
  }

  static String decode(Decoder in) {
    int start = in.position;
    if (in.mask == 0) {
      int plainEnd = CodeUnits.skipPlain(in.bytes, start, in.end, 0);
      if (Decoder.byteAt(in.bytes, plainEnd, in.end, 0) == CodeUnits.TERMINATOR) {
        in.position = plainEnd + 1;
        return CodeUnits.ascii(in.bytes, start, plainEnd);
      }
    }
    return CodeUnits.decode(in);
  }

  @Override
  String printValue(Decoder in) {
    int start = in.position;
    if (in.mask == 0) {
      int end = Printing.skipVerbatim(in.bytes, start, in.end);
      if (Decoder.byteAt(in.bytes, end, in.end, 0) == CodeUnits.TERMINATOR) {
        in.position = end + 1;
        return CodeUnits.ascii(in.bytes, start, end);
      }
    }
    return Printing.escape(CodeUnits.decode(in));
  }

  @Override
  int skipValue(byte[] bytes, int at, int end, int mask) {
    return CodeUnits.findTerminator(bytes, CodeUnits.skipPlain(bytes, at, end, mask), end, mask)
        + 1;
  }
}
