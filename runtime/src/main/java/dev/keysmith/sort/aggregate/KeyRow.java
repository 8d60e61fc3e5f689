package dev.keysmith.sort.aggregate;

import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.engine.Row;

/** A row with no value, in an array that is reused for each key. */
final class KeyRow {
  static final int KEY_AT = Framing.MAX_SIZE;

  final Row row = new Row();

  /** Copies the record at {@code at}, and returns the row. */
  Row set(byte[] key, int at) {
    int length = Header.size(key, at) + Header.payloadLength(key, at);
    if (row.bytes.length < KEY_AT + length + Framing.SLACK) {
      row.bytes = new byte[KEY_AT + length + length / 8 + 2 * Framing.SLACK];
    }
    System.arraycopy(key, at, row.bytes, KEY_AT, length);
    row.start = Framing.writeBefore(row.bytes, Framing.writeBefore(row.bytes, KEY_AT, 0), length);
    row.end = KEY_AT + length;
    return row;
  }

  /** Compares two such rows in their keys' order. */
  static int compare(Row a, Row b) {
    int aAt = KEY_AT + Header.size(a.bytes, KEY_AT);
    int bAt = KEY_AT + Header.size(b.bytes, KEY_AT);
    return Words.compare(a.bytes, aAt, a.end - aAt, b.bytes, bAt, b.end - bAt);
  }
}
