package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.BiFunction;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.ObjectWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** A Writable that Keysmith does not know, carried as the bytes that it writes. It has no order. */
final class ForeignWritableCodec<T extends Writable> extends WrappingCodec<T, byte[]> {
  private final Class<?> type;
  private final BiFunction<byte[], Decoder, T> reader;

  ForeignWritableCodec(Class<?> type, BiFunction<byte[], Decoder, T> reader) {
    super("Writable " + type.getSimpleName(), ArrayCodecs.BYTE_ARRAY);
    this.type = type;
    this.reader = reader;
  }

  @Override
  void writeValue(T value, Encoder out) {
    requireExactly(type, value);
    inner.write(bytesOf(value), out);
  }

  @Override
  T readValue(Decoder in) {
    return reader.apply(present(inner.read(in)), in);
  }

  @Override
  int skipValue(byte[] bytes, int at, int end, int mask) {
    return inner.skip(bytes, at, end, mask);
  }

  @Override
  public boolean has(Trait trait) {
    return trait == Trait.UNORDERED;
  }

  /** Not {@code WritableUtils.toByteArray}, which returns its buffer's spare bytes too. */
  static byte[] bytesOf(Writable value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      value.write(new DataOutputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(value.getClass().getName() + ".write failed", e);
    }
    return bytes.toByteArray();
  }

  /** Configures a Writable, and has it read all of its stored bytes. */
  static <W extends Writable> W readInto(W target, byte[] bytes, @Nullable Configuration conf) {
    if (conf != null) {
      ReflectionUtils.setConf(target, conf);
    } else if (target instanceof ObjectWritable) {
      // Without a configuration it would look for classes in Hadoop's class loader, which does not
      // see the job's jar. An empty one has the thread's loader.
      ((ObjectWritable) target).setConf(new Configuration(false));
    }
    DataInputBuffer in = new DataInputBuffer();
    in.reset(bytes, bytes.length);
    String name = target.getClass().getName();
    try {
      target.readFields(in);
    } catch (IOException | RuntimeException e) {
      if (conf == null && target instanceof Configurable) {
        throw BadRecord.unconfigured(name, e);
      }
      throw BadRecord.damaged(name + ".readFields failed on the bytes that were stored for it", e);
    }
    if (in.getPosition() != bytes.length) {
      throw BadRecord.damaged(name + ".readFields read less than its write method stored");
    }
    return target;
  }
}
