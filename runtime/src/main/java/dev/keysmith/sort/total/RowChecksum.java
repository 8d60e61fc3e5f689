package dev.keysmith.sort.total;

import java.io.OutputStream;
import java.util.zip.CRC32;

/** A checksum of rows that does not depend on their order. Write each row's key and value to it. */
final class RowChecksum extends OutputStream {
  private final CRC32 row = new CRC32();
  private long sum;

  @Override
  public void write(int b) {
    row.update(b);
  }

  @Override
  public void write(byte[] bytes, int at, int length) {
    row.update(bytes, at, length);
  }

  void beginRow() {
    row.reset();
  }

  void endRow() {
    // A CRC is linear, so without mixing, two rows that swap a field could keep the sum.
    long mixed = (row.getValue() + 1) * 0x9E3779B97F4A7C15L;
    sum += (mixed ^ mixed >>> 32) * 0xBF58476D1CE4E5B9L;
  }

  long value() {
    return sum;
  }
}
