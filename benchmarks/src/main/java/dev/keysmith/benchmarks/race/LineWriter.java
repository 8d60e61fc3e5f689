package dev.keysmith.benchmarks.race;

import org.apache.hadoop.io.Text;

/** Builds a line of tab-separated output as an expert would: from bytes, with no strings. */
public final class LineWriter {
  private final byte[] bytes = new byte[1024];
  private final Text text = new Text();
  private int end;

  public LineWriter bytes(byte[] source, int from, int length) {
    System.arraycopy(source, from, bytes, end, length);
    end += length;
    return tab();
  }

  /** No number is negative. */
  public LineWriter number(long value) {
    digits(value);
    return tab();
  }

  public LineWriter price(long cents) {
    digits(cents / 100);
    bytes[end++] = '.';
    bytes[end++] = (byte) ('0' + cents / 10 % 10);
    bytes[end++] = (byte) ('0' + cents % 10);
    return tab();
  }

  /** Returns the line, in an object that is reused, and starts the next one. */
  public Text finish() {
    text.set(bytes, 0, end - 1);
    end = 0;
    return text;
  }

  private void digits(long value) {
    int from = end++;
    for (long rest = value / 10; rest > 0; rest /= 10) {
      end++;
    }
    long rest = value;
    for (int at = end - 1; at >= from; at--, rest /= 10) {
      bytes[at] = (byte) ('0' + rest % 10);
    }
  }

  private LineWriter tab() {
    bytes[end++] = '\t';
    return this;
  }
}
