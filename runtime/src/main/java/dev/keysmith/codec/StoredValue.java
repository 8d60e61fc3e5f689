package dev.keysmith.codec;

import dev.keysmith.format.Header;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * One property's value, held as its bytes. So two can be compared whatever their class's {@code
 * equals} does, and no setter can change one. It is slow, and meant for checks.
 */
public final class StoredValue {
  private final UntypedCodec codec;

  /** A record of this value alone, with spare bytes at the end, into which decoders may look. */
  private final byte[] record;

  /** Takes a value of the codec's type, boxed if that is primitive. */
  public StoredValue(UntypedCodec codec, @Nullable Object value) {
    this.codec = codec;
    Encoder out = new Encoder();
    out.begin(new byte[0]);
    write(value, out);
    int start = out.finish(Header.tag(0));
    record = new byte[out.end() - start + Long.BYTES];
    System.arraycopy(out.bytes(), start, record, 0, out.end() - start);
  }

  /** Takes the decoder's next value. */
  public static StoredValue read(UntypedCodec codec, Decoder in) {
    return new StoredValue(codec, next(codec, in));
  }

  /** Returns the value as a new object. */
  public @Nullable Object get(@Nullable Configuration conf) {
    return next(codec, Decoder.open(record, 0, conf));
  }

  /** Appends the value to a record. */
  public void writeTo(Encoder out, @Nullable Configuration conf) {
    write(get(conf), out);
  }

  private static @Nullable Object next(UntypedCodec codec, Decoder in) {
    return codec instanceof PrimitiveCodec
        ? ((PrimitiveCodec) codec).readBoxed(in)
        : ((Codec<?>) codec).read(in);
  }

  @SuppressWarnings("unchecked") // The codec throws on a value of another type.
  private void write(@Nullable Object value, Encoder out) {
    if (codec instanceof PrimitiveCodec) {
      ((PrimitiveCodec) codec).writeBoxed(WrappingCodec.present(value), out);
    } else {
      ((Codec<Object>) codec).write(value, out);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StoredValue && Arrays.equals(record, ((StoredValue) other).record);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(record);
  }
}
