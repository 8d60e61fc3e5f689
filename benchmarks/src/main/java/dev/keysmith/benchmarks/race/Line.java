package dev.keysmith.benchmarks.race;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keysmith.benchmarks.rows.FieldReader;
import dev.keysmith.benchmarks.rows.FieldWriter;
import dev.keysmith.benchmarks.rows.Row;
import java.io.BufferedWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;

/**
 * A row as a line of tab-separated text, the input and output of every job. It trusts its input and
 * parses the bytes in place, so that this shared work hides little of the peers' differences.
 */
public final class Line implements FieldWriter, FieldReader {
  private final StringBuilder text = new StringBuilder();
  private byte[] bytes = {};
  private int at;
  private int end;

  /** The properties, with a tab after each. The builder is reused. */
  public StringBuilder print(Row row) throws IOException {
    text.setLength(0);
    row.write(this);
    return text;
  }

  /** Writes a job's input: a line for each row. */
  public static void write(Stream<Row> rows, Path file) throws IOException {
    Line line = new Line();
    try (BufferedWriter out = Files.newBufferedWriter(file)) {
      for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
        StringBuilder text = line.print(each.next());
        text.setCharAt(text.length() - 1, '\n');
        out.append(text);
      }
    }
  }

  /** Starts to read the fields of a line. */
  public Line open(Text line) {
    bytes = line.getBytes();
    at = 0;
    end = line.getLength();
    return this;
  }

  public Line skip(int byteCount) {
    at += byteCount;
    return this;
  }

  /** Moves past a field, and returns its length in bytes. */
  public int skipField() {
    int from = at;
    int to = from;
    while (to < end && bytes[to] != '\t') {
      to++;
    }
    at = to + 1;
    return to - from;
  }

  /** Copies a field's bytes, with no string in between. */
  public Text nextText(Text into) {
    int from = at;
    into.set(bytes, from, skipField());
    return into;
  }

  @Override
  public void putInt(int value) {
    putLong(value);
  }

  @Override
  public void putLong(long value) {
    text.append(value).append('\t');
  }

  @Override
  public void putPrice(BigDecimal price) {
    putString(price.toString());
  }

  @Override
  public void putString(String value) {
    text.append(value).append('\t');
  }

  @Override
  public int nextInt() {
    return (int) nextLong();
  }

  /** Passes over a decimal point, so a price gives its cents. No number is negative. */
  @Override
  public long nextLong() {
    long number = 0;
    for (; at < end && bytes[at] != '\t'; at++) {
      number = bytes[at] == '.' ? number : 10 * number + (bytes[at] - '0');
    }
    at++;
    return number;
  }

  @Override
  public String nextString() {
    int from = at;
    return new String(bytes, from, skipField(), UTF_8);
  }

  @Override
  public void putDouble(double value) {
    throw noDoubles();
  }

  @Override
  public void putDoubles(double[] values) {
    throw noDoubles();
  }

  @Override
  public double nextDouble() {
    throw noDoubles();
  }

  @Override
  public double[] nextDoubles() {
    throw noDoubles();
  }

  private static UnsupportedOperationException noDoubles() {
    return new UnsupportedOperationException("Only keys are text, and no key has a double.");
  }
}
