package dev.keysmith.benchmarks.jobs;

import static java.lang.invoke.MethodHandles.byteArrayViewVarHandle;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.keysmith.benchmarks.race.Line;
import dev.keysmith.benchmarks.race.LineWriter;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.invoke.VarHandle;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

/**
 * The copying expert's key: a length, then the id behind its length, the cents as a long, and the
 * product behind its length. That is the other expert's layout, so the two share their comparators.
 * It checks nothing, and trusts that a line is shorter than 240 bytes.
 */
final class OrderBytes implements Writable {
  private static final VarHandle LONG = byteArrayViewVarHandle(long[].class, LITTLE_ENDIAN);
  private static final int ID = 2;

  private final byte[] bytes = new byte[256];

  /** Copies the id and the product straight from a line of input. */
  OrderBytes set(Text text, Line fields) {
    int idLength = fields.open(text).skipField();
    bytes[ID - 1] = (byte) idLength;
    System.arraycopy(text.getBytes(), 0, bytes, ID, idLength);
    LONG.set(bytes, ID + idLength, fields.nextLong());
    int productLength = fields.skipField();
    int product = productStart();
    bytes[product - 1] = (byte) productLength;
    System.arraycopy(
        text.getBytes(), text.getLength() - productLength, bytes, product, productLength);
    bytes[0] = (byte) (product + productLength - 1);
    return this;
  }

  void set(OrderBytes other) {
    System.arraycopy(other.bytes, 0, bytes, 0, other.size());
  }

  long cents() {
    return (long) LONG.get(bytes, idEnd());
  }

  /** An id ends in its number, so its last eight bytes are enough to hash. */
  int idHash() {
    return (int) (((long) LONG.get(bytes, idEnd() - Long.BYTES) * 0x9E3779B97F4A7C15L) >>> 33);
  }

  LineWriter print(LineWriter line) {
    int product = productStart();
    return line.bytes(bytes, ID, idEnd() - ID)
        .price(cents())
        .bytes(bytes, product, size() - product);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.write(bytes, 0, size());
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    bytes[0] = in.readByte();
    in.readFully(bytes, 1, size() - 1);
  }

  private int size() {
    return 1 + (bytes[0] & 0xFF);
  }

  private int idEnd() {
    return ID + (bytes[ID - 1] & 0xFF);
  }

  private int productStart() {
    return idEnd() + Long.BYTES + 1;
  }
}
