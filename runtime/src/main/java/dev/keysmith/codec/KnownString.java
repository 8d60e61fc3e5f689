package dev.keysmith.codec;

import dev.keysmith.format.Words;

/**
 * The string with which a group's records start, decoded once for them all. A string cannot change,
 * so their beans may share it.
 */
public final class KnownString {
  /** In stored bytes. A longer string is decoded for each row, so that no large copy is held. */
  private static final int LONGEST = 256;

  private final byte[] stored = new byte[LONGEST];
  private int length;
  private String text = "";

  /** Makes one that knows no string yet. */
  public KnownString() {}

  /** Reads the next string, which is ascending, and decodes it only if it is not the last one. */
  String read(Decoder in) {
    int start = in.position;
    if (length > 0
        && length <= in.end - start
        && Words.compare(stored, 0, length, in.bytes, start, length) == 0) {
      in.position = start + length;
      return text;
    }
    String next = StringCodec.decode(in);
    if (in.position - start <= LONGEST) {
      text = next;
      length = in.position - start;
      System.arraycopy(in.bytes, start, stored, 0, length);
    }
    return next;
  }
}
