package dev.keysmith.sort.files;

import dev.keysmith.format.Words;
import dev.keysmith.sort.engine.KeyFormat;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/** Hadoop's own keys that the sorter can sort, each with the comparator whose order it gives. */
final class HadoopKeys {
  private static final Map<Class<?>, HadoopKeys> KNOWN = new HashMap<>();

  static {
    add(Text.class, Text.Comparator.class, KeyFormat.TEXT);
    add(BytesWritable.class, BytesWritable.Comparator.class, KeyFormat.BYTES);
    add(BooleanWritable.class, BooleanWritable.Comparator.class, signed(1));
    add(ByteWritable.class, ByteWritable.Comparator.class, signed(1));
    add(ShortWritable.class, ShortWritable.Comparator.class, signed(Short.BYTES));
    add(IntWritable.class, IntWritable.Comparator.class, signed(Integer.BYTES));
    add(LongWritable.class, LongWritable.Comparator.class, signed(Long.BYTES));
    add(FloatWritable.class, FloatWritable.Comparator.class, floating(Float.BYTES));
    add(DoubleWritable.class, DoubleWritable.Comparator.class, floating(Double.BYTES));
    // These two register no comparator, so Hadoop deserializes them and calls compareTo.
    add(VIntWritable.class, WritableComparator.class, KeyFormat.ofNumbers(HadoopKeys::readVLong));
    add(VLongWritable.class, WritableComparator.class, KeyFormat.ofNumbers(HadoopKeys::readVLong));
  }

  private final Class<?> comparator;
  private final KeyFormat format;

  private HadoopKeys(Class<?> comparator, KeyFormat format) {
    this.comparator = comparator;
    this.format = format;
  }

  /** Returns null for any other key, and for one of these under any other comparator. */
  static @Nullable KeyFormat formatOf(Class<?> keyClass, Class<?> comparator) {
    HadoopKeys known = KNOWN.get(keyClass);
    return known != null && known.comparator == comparator ? known.format : null;
  }

  private static void add(Class<?> keyClass, Class<?> comparator, KeyFormat format) {
    KNOWN.put(keyClass, new HadoopKeys(comparator, format));
  }

  /** The number stays in the high bytes, where the sort and the merge look first. */
  private static KeyFormat signed(int width) {
    long mask = highBytes(width);
    return KeyFormat.ofNumbers((bytes, at) -> Words.getLong(bytes, at) & mask);
  }

  /** The bits of a negative number grow as it falls, so all but its sign are flipped. */
  private static KeyFormat floating(int width) {
    long mask = highBytes(width);
    return KeyFormat.ofNumbers(
        (bytes, at) -> {
          long bits = Words.getLong(bytes, at);
          return (bits ^ (bits >> (Long.SIZE - 1) >>> 1)) & mask;
        });
  }

  private static long highBytes(int width) {
    return -1L << (Long.SIZE - Byte.SIZE * width);
  }

  private static long readVLong(byte[] bytes, int at) {
    int following = WritableUtils.decodeVIntSize(bytes[at]) - 1;
    if (following == 0) {
      return bytes[at];
    }
    long magnitude = Words.get(bytes, at + 1, following);
    return WritableUtils.isNegativeVInt(bytes[at]) ? ~magnitude : magnitude;
  }
}
