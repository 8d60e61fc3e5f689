package dev.keysmith.codec;

import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the values of one reference type.
 *
 * @param <T> the type
 */
public abstract class Codec<T> extends UntypedCodec {
  Codec(String description) {
    super(description);
  }

  /** Appends a value. */
  public abstract void write(@Nullable T value, Encoder out);

  /** Reads the next value. */
  public abstract @Nullable T read(Decoder in);

  /** Reads the next value for a primitive property with an adapter, which cannot take a null. */
  public final T readPresent(Decoder in) {
    return WrappingCodec.present(read(in));
  }
}
