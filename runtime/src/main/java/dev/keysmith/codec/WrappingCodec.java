package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A codec whose values hold those of another. */
abstract class WrappingCodec<T, E> extends NullableCodec<T> {
  final String name;
  final Codec<E> inner;

  WrappingCodec(String name, Codec<E> inner) {
    this(name, inner, Marker.NULL);
  }

  WrappingCodec(String name, Codec<E> inner, int nullMarker) {
    super(name + "<" + inner.description + ">", nullMarker);
    this.name = name;
    this.inner = inner;
  }

  @Override
  public final String describe(Function<UntypedCodec, String> beans) {
    return name + "<" + inner.describe(beans) + ">";
  }

  @Override
  public boolean has(Trait trait) {
    return inner.has(trait);
  }

  static <V> V present(@Nullable V value) {
    if (value == null) {
      throw BadRecord.damaged("a null stands where there can be none");
    }
    return value;
  }
}
