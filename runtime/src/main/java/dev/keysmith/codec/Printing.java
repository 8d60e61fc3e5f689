package dev.keysmith.codec;

import dev.keysmith.format.Words;

/** Keeps printed values on one line and in one column. */
final class Printing {
  static final String NULL = "\\N";

  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long TOP_BITS = 0x8080808080808080L;

  private Printing() {}

  static String escape(String text) {
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next <= '\r' || next == '\\') {
        return text.replace("\\", "\\\\")
            .replace("\t", "\\t")
            .replace("\n", "\\n")
            .replace("\r", "\\r");
      }
    }
    return text;
  }

  /**
   * Skips the bytes of a stored string that print as themselves, eight at a time. It may stop early
   * near the array's end, and may go up to seven bytes past {@code end}.
   */
  static int skipVerbatim(byte[] bytes, int from, int end) {
    int at = from;
    for (int last = Math.min(end - 1, bytes.length - Long.BYTES); at <= last; at += Long.BYTES) {
      long word = Words.getReversed(bytes, at);
      // A subtraction sets the top bit of a lower byte. Its borrow disturbs only later bytes.
      long control = word - ' ' * EACH_BYTE;
      long backslash = (word ^ ('\\' * EACH_BYTE)) - EACH_BYTE;
      long other = (word | control | backslash) & TOP_BITS;
      if (other != 0) {
        return at + (Long.numberOfTrailingZeros(other) >>> 3);
      }
    }
    return at;
  }

  /** As {@code toPlainString}, for a scale from 0 to 18 and at most 18 digits. */
  static String decimal(long unscaled, int scale) {
    byte[] text = new byte["-0.123456789012345678".length()];
    int at = text.length;
    long rest = Math.abs(unscaled);
    for (int digits = 0; rest != 0 || digits <= scale; digits++, rest /= 10) {
      if (digits == scale && scale > 0) {
        text[--at] = '.';
      }
      text[--at] = (byte) ('0' + rest % 10);
    }
    if (unscaled < 0) {
      text[--at] = '-';
    }
    return CodeUnits.ascii(text, at, text.length);
  }

  static String hex(byte[] bytes) {
    StringBuilder hex = new StringBuilder(2 * bytes.length);
    for (byte next : bytes) {
      hex.append(Character.forDigit(next >> 4 & 0xF, 16))
          .append(Character.forDigit(next & 0xF, 16));
    }
    return hex.toString();
  }
}
