package dev.keysmith.benchmarks.peers;

import static java.lang.invoke.MethodHandles.byteArrayViewVarHandle;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keysmith.benchmarks.rows.FieldReader;
import dev.keysmith.benchmarks.rows.FieldWriter;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import org.apache.hadoop.io.Writable;

/**
 * The expert's record. It holds its bytes, so that it is written in one call and decoded only on
 * demand: a length, then fixed-width numbers and UTF-8 strings, each after its length. It has no
 * nulls and checks nothing.
 */
final class Packed implements Writable, FieldWriter, FieldReader {
  static final VarHandle INT = byteArrayViewVarHandle(int[].class, LITTLE_ENDIAN);
  static final VarHandle LONG = byteArrayViewVarHandle(long[].class, LITTLE_ENDIAN);

  /** A length is one byte, or this byte and an int. */
  private static final int ESCAPE = 0xFF;

  /** Where the properties start, after room for the longest length. */
  static final int START = 1 + Integer.BYTES;

  byte[] bytes = new byte[64];
  private int at = START;

  static int length(byte[] bytes, int at) {
    int first = bytes[at] & 0xFF;
    return first != ESCAPE ? first : (int) INT.get(bytes, at + 1);
  }

  static int afterLength(byte[] bytes, int at) {
    return at + (bytes[at] != (byte) ESCAPE ? 1 : START);
  }

  /** Where the properties of a written record start. Its size tells, without a read. */
  static int start(int at, int size) {
    return at + sizeOf(size - 1);
  }

  Packed rewind() {
    at = START;
    return this;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    write(bytes, at, out);
  }

  /** Writes the bytes from {@link #START} up to {@code end}, after their length. */
  static void write(byte[] bytes, int end, DataOutput out) throws IOException {
    int from = START - sizeOf(end - START);
    storeLength(bytes, from, end - START);
    out.write(bytes, from, end - from);
  }

  static int readLength(DataInput in) throws IOException {
    int length = in.readUnsignedByte();
    return length != ESCAPE ? length : Integer.reverseBytes(in.readInt());
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    int length = readLength(in);
    int from = rewind().claim(length);
    in.readFully(bytes, from, length);
  }

  @Override
  public void putByte(int value) {
    int to = claim(1);
    bytes[to] = (byte) value;
  }

  @Override
  public void putInt(int value) {
    int to = claim(Integer.BYTES);
    INT.set(bytes, to, value);
  }

  @Override
  public void putLong(long value) {
    int to = claim(Long.BYTES);
    LONG.set(bytes, to, value);
  }

  @Override
  public void putDouble(double value) {
    putLong(Double.doubleToRawLongBits(value));
  }

  @Override
  public void putString(String value) {
    byte[] utf8 = value.getBytes(UTF_8);
    int to = claim(sizeOf(utf8.length) + utf8.length);
    storeLength(bytes, to, utf8.length);
    System.arraycopy(utf8, 0, bytes, at - utf8.length, utf8.length);
  }

  @Override
  public void putDoubles(double[] values) {
    putInt(values.length);
    doubles(claim(values.length * Double.BYTES), values.length).put(values);
  }

  @Override
  public int nextByte() {
    return bytes[skip(1)] & 0xFF;
  }

  @Override
  public int nextInt() {
    return (int) INT.get(bytes, skip(Integer.BYTES));
  }

  @Override
  public long nextLong() {
    return (long) LONG.get(bytes, skip(Long.BYTES));
  }

  @Override
  public double nextDouble() {
    return Double.longBitsToDouble(nextLong());
  }

  @Override
  public String nextString() {
    int length = length(bytes, at);
    at = afterLength(bytes, at);
    return new String(bytes, skip(length), length, UTF_8);
  }

  @Override
  public double[] nextDoubles() {
    double[] values = new double[nextInt()];
    doubles(skip(values.length * Double.BYTES), values.length).get(values);
    return values;
  }

  private DoubleBuffer doubles(int from, int count) {
    return ByteBuffer.wrap(bytes, from, count * Double.BYTES).order(LITTLE_ENDIAN).asDoubleBuffer();
  }

  private static int sizeOf(int length) {
    return length < ESCAPE ? 1 : START;
  }

  private static void storeLength(byte[] bytes, int to, int length) {
    bytes[to] = (byte) Math.min(length, ESCAPE);
    if (length >= ESCAPE) {
      INT.set(bytes, to + 1, length);
    }
  }

  private int claim(int count) {
    if (at + count > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (at + count));
    }
    return skip(count);
  }

  private int skip(int count) {
    at += count;
    return at - count;
  }
}
