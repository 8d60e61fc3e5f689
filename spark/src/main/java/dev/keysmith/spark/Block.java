package dev.keysmith.spark;

import dev.keysmith.format.Header;
import dev.keysmith.sort.engine.Framing;

/**
 * What goes through Spark's shuffle: whole rows of one partition, in no order. Nothing changes its
 * bytes once it has been made.
 */
final class Block {
  /** A larger block has only one row. */
  static final int USUAL_LIMIT = 32 << 10;

  /** That of the largest row. */
  static final int MAX_LENGTH = Framing.MAX_SIZE + Header.LONG_SIZE + Header.MAX_PAYLOAD;

  final byte[] bytes;
  final int start;
  final int end;

  Block(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.start = start;
    this.end = end;
  }

  int length() {
    return end - start;
  }
}
