package dev.keysmith.codec;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;

/** The codecs of Hadoop's own Writables, and of foreign ones. */
public final class WritableCodecs {
  public static final Codec<Text> TEXT = new TextCodec();
  public static final Codec<BytesWritable> BYTES_WRITABLE =
      new BytesCodec<>(
          "BytesWritable", WritableCodecs::contents, length -> new BytesWritable(new byte[length]));
  public static final Codec<NullWritable> NULL_WRITABLE =
      new FixedCodec<>(NullWritable.class, 0, (value, out) -> {}, in -> NullWritable.get());

  public static final Codec<BooleanWritable> BOOLEAN_WRITABLE =
      new FixedCodec<>(
          BooleanWritable.class,
          1,
          (value, out) -> Codecs.BOOLEAN.writeBoolean(value.get(), out),
          in -> new BooleanWritable(Codecs.BOOLEAN.readBoolean(in)));
  public static final Codec<ByteWritable> BYTE_WRITABLE =
      new FixedCodec<>(
          ByteWritable.class,
          1,
          (value, out) -> Codecs.BYTE.writeByte(value.get(), out),
          in -> new ByteWritable(Codecs.BYTE.readByte(in)));
  public static final Codec<ShortWritable> SHORT_WRITABLE =
      new FixedCodec<>(
          ShortWritable.class,
          2,
          (value, out) -> Codecs.SHORT.writeShort(value.get(), out),
          in -> new ShortWritable(Codecs.SHORT.readShort(in)));
  public static final Codec<IntWritable> INT_WRITABLE =
      new FixedCodec<>(
          IntWritable.class,
          4,
          (value, out) -> Codecs.INT.writeInt(value.get(), out),
          in -> new IntWritable(Codecs.INT.readInt(in)));
  public static final Codec<VIntWritable> V_INT_WRITABLE =
      new FixedCodec<>(
          VIntWritable.class,
          4,
          (value, out) -> Codecs.INT.writeInt(value.get(), out),
          in -> new VIntWritable(Codecs.INT.readInt(in)));
  public static final Codec<LongWritable> LONG_WRITABLE =
      new FixedCodec<>(
          LongWritable.class,
          8,
          (value, out) -> Codecs.LONG.writeLong(value.get(), out),
          in -> new LongWritable(Codecs.LONG.readLong(in)));
  public static final Codec<VLongWritable> V_LONG_WRITABLE =
      new FixedCodec<>(
          VLongWritable.class,
          8,
          (value, out) -> Codecs.LONG.writeLong(value.get(), out),
          in -> new VLongWritable(Codecs.LONG.readLong(in)));
  public static final Codec<FloatWritable> FLOAT_WRITABLE =
      new FixedCodec<>(
          FloatWritable.class,
          4,
          (value, out) -> Codecs.FLOAT.writeFloat(value.get(), out),
          in -> new FloatWritable(Codecs.FLOAT.readFloat(in)));
  public static final Codec<DoubleWritable> DOUBLE_WRITABLE =
      new FixedCodec<>(
          DoubleWritable.class,
          8,
          (value, out) -> Codecs.DOUBLE.writeDouble(value.get(), out),
          in -> new DoubleWritable(Codecs.DOUBLE.readDouble(in)));

  private WritableCodecs() {}

  /** Any other Writable, carried as it writes itself. */
  public static <T extends Writable> Codec<T> foreign(
      Class<? super T> type, Supplier<T> constructor) {
    return new ForeignWritableCodec<>(
        type, (bytes, in) -> ForeignWritableCodec.readInto(constructor.get(), bytes, in.conf()));
  }

  /**
   * A foreign Writable that only its bean can construct. It is read as a stand-in that holds its
   * bytes, from which {@link FinalWritables} fills the real one.
   */
  public static Codec<Writable> foreignInPlace(Class<?> type) {
    return new ForeignWritableCodec<>(type, (bytes, in) -> new StoredBytes(bytes));
  }

  private static ByteBuffer contents(BytesWritable value) {
    NullableCodec.requireExactly(BytesWritable.class, value);
    return ByteBuffer.wrap(value.getBytes(), 0, value.getLength());
  }

  /** Writes again what a foreign Writable once wrote. */
  private static final class StoredBytes implements Writable {
    private final byte[] bytes;

    StoredBytes(byte[] bytes) {
      this.bytes = bytes;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.write(bytes);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      in.readFully(bytes);
    }

    @Override
    public String toString() {
      return Printing.hex(bytes);
    }
  }
}
