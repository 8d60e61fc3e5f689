package dev.keysmith.codec;

import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * A codec in which null is one marker byte, so that subclasses deal with values alone.
 *
 * @param <T> the type
 */
public abstract class NullableCodec<T> extends Codec<T> {
  private final int nullMarker;

  NullableCodec(String description) {
    this(description, Marker.NULL);
  }

  NullableCodec(String description, int nullMarker) {
    super(description);
    this.nullMarker = nullMarker;
  }

  abstract void writeValue(T value, Encoder out);

  abstract T readValue(Decoder in);

  abstract int skipValue(byte[] bytes, int at, int end, int mask);

  String printValue(Decoder in) {
    return Printing.escape(readValue(in).toString());
  }

  /** Moves past a value in the body and in the tail. The slow way, for where bytes do not tell. */
  void skipValue(Decoder in) {
    readValue(in);
  }

  @Override
  public final void write(@Nullable T value, Encoder out) {
    if (value == null) {
      out.put(nullMarker);
    } else {
      writeValue(value, out);
    }
  }

  @Override
  public final @Nullable T read(Decoder in) {
    return in.take(nullMarker) ? null : readValue(in);
  }

  @Override
  public final int skip(byte[] bytes, int at, int end, int mask) {
    return Decoder.byteAt(bytes, at, end, mask) == nullMarker
        ? at + 1
        : skipValue(bytes, at, end, mask);
  }

  @Override
  public final void skip(Decoder in) {
    // Only a decoder knows which layout the beans in a former record have.
    if (!has(Trait.TAIL) && !(in instanceof FormerDecoder && has(Trait.HISTORY))) {
      super.skip(in);
    } else if (!in.take(nullMarker)) {
      skipValue(in);
    }
  }

  @Override
  public final String print(Decoder in) {
    return in.take(nullMarker) ? Printing.NULL : printValue(in);
  }

  /** Refuses an instance of a subclass, whose own state would be lost. */
  protected static void requireExactly(Class<?> type, Object value) {
    if (value.getClass() != type) {
      throw unknownSubclass(type, value);
    }
  }

  /** The refusal of a value whose class the property does not know. */
  protected static UnstorableValue unknownSubclass(Class<?> type, Object value) {
    return new UnstorableValue(
        "A "
            + value.getClass().getName()
            + " cannot be stored as a "
            + type.getName()
            + ": what the subclass adds would be lost. "
            + (Modifier.isAbstract(type.getModifiers())
                ? "Append its class to @WritableBean(subtypes = ...)."
                : "Declare the property as the subclass, copy the value into a plain "
                    + type.getSimpleName()
                    + ", or use @Via."));
  }
}
