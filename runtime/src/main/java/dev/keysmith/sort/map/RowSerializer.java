package dev.keysmith.sort.map;

import dev.keysmith.sort.MapOutputClasses;
import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.engine.Row;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapred.JobConf;

/** Turns a key and a value into one row, which it holds until the next. */
final class RowSerializer<K, V> {
  static final int MAX_ARRAY = Integer.MAX_VALUE - 8;

  /** A value up to this long stays in memory, whatever the budget. */
  static final int HELD_VALUE = 4 << 20;

  private static final int FIRST_SIZE = 256;

  /** In place of {@link #valueAt}, while the key is being written. */
  private static final int IN_KEY = -1;

  /** Hears of an array before it is allocated. */
  interface Growth {
    void before(int arrayLength) throws IOException;
  }

  private final String writer;
  private final Class<?> keyClass;
  private final Class<?> valueClass;
  private final Serializer<V> values;
  private final LargeValueFile largeValue;
  private final int heldValue;
  private final Growth growth;
  private final Output out = new Output();
  private final Row row = new Row();

  private byte[] bytes = {};
  private int valueAt;
  private int end;

  /**
   * Serializes the job's map output classes.
   *
   * @param writer who writes the rows, for messages
   * @param heldValue a longer value goes to {@code largeValue}
   */
  @SuppressWarnings("unchecked") // Each value's class is checked as it arrives.
  RowSerializer(JobConf job, String writer, LargeValueFile largeValue, int heldValue, Growth growth)
      throws IOException {
    this.writer = writer;
    this.largeValue = largeValue;
    this.heldValue = heldValue;
    this.growth = growth;
    keyClass = job.getMapOutputKeyClass();
    valueClass = job.getMapOutputValueClass();
    values = new SerializationFactory(job).getSerializer((Class<V>) valueClass);
    if (values == null) {
      throw new IOException(
          "No entry of io.serializations can write the map output value, " + valueClass.getName());
    }
    begin();
    values.open(out);
  }

  Row serialize(K key, V value) throws IOException {
    MapOutputClasses.require("key", writer, keyClass, key);
    MapOutputClasses.require("value", writer, valueClass, value);
    begin();
    ((Writable) key).write(out);
    valueAt = end;
    values.serialize(value);
    int valueLength = end - valueAt;
    if (largeValue.isInUse()) {
      moveValueToFile();
      largeValue.finish();
      valueLength = largeValue.length();
      row.storedValue = largeValue;
    }
    int second = Framing.writeBefore(bytes, Framing.MAX_SIZE, valueLength);
    row.start = Framing.writeBefore(bytes, second, valueAt - Framing.MAX_SIZE);
    row.end = end;
    return row;
  }

  /** Lets go of the last row. */
  void free() {
    row.offersArray = false;
    begin();
  }

  private void begin() {
    if (!row.offersArray) {
      use(new byte[FIRST_SIZE]);
    }
    if (largeValue.isInUse() || row.storedValue != null) {
      largeValue.delete();
      row.storedValue = null;
    }
    out.avoidOverflow();
    end = Framing.MAX_SIZE;
    valueAt = IN_KEY;
  }

  private void use(byte[] array) {
    bytes = array;
    row.bytes = array;
    row.offersArray = true;
  }

  private void put(byte[] source, int at, int length) throws IOException {
    if (length > bytes.length - Framing.SLACK - end && !makeRoom(length)) {
      largeValue.append(source, at, length);
      return;
    }
    System.arraycopy(source, at, bytes, end, length);
    end += length;
  }

  private void put(int b) throws IOException {
    if (end == bytes.length - Framing.SLACK) {
      makeRoom(1);
    }
    bytes[end++] = (byte) b;
  }

  /** Returns false if the bytes are to go straight to the large value's file. */
  private boolean makeRoom(int more) throws IOException {
    if (valueAt != IN_KEY && (largeValue.isInUse() || more > heldValue - (end - valueAt))) {
      // From here on the array is only a buffer for the file.
      moveValueToFile();
      if (more > FIRST_SIZE) {
        return false;
      }
    }
    if (more > bytes.length - Framing.SLACK - end) {
      grow(more);
    }
    return true;
  }

  private void moveValueToFile() throws IOException {
    largeValue.append(bytes, valueAt, end - valueAt);
    end = valueAt;
  }

  private void grow(int more) throws IOException {
    long needed = (long) end + more + Framing.SLACK;
    // The margin saves doubling the array for a few bytes that follow one large write.
    long doubled = Math.min(2L * bytes.length, (long) Math.max(0, valueAt) + heldValue);
    int length = (int) Math.min(MAX_ARRAY, Math.max(needed + FIRST_SIZE, doubled));
    if (length < needed) {
      throw new IOException("A map output row cannot be larger than 2 GiB");
    }
    growth.before(length);
    use(Arrays.copyOf(bytes, length));
  }

  /** Leaves out the lock that {@code DataOutputStream} takes for each write. */
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // The callers hold a lock.
  private final class Output extends DataOutputStream {
    Output() {
      super(new Sink());
    }

    /** {@code size()} sticks at the largest int, and a value may subtract two of its results. */
    void avoidOverflow() {
      if (written > Integer.MAX_VALUE / 4) {
        written = 0;
      }
    }

    @Override
    public void write(int b) throws IOException {
      put(b);
      written++;
    }

    @Override
    public void write(byte[] source, int at, int length) throws IOException {
      put(source, at, length);
      written += length;
    }
  }

  /** Takes what the final methods of {@code DataOutputStream} write. They count it themselves. */
  private final class Sink extends OutputStream {
    @Override
    public void write(int b) throws IOException {
      put(b);
    }

    @Override
    public void write(byte[] source, int at, int length) throws IOException {
      put(source, at, length);
    }
  }
}
