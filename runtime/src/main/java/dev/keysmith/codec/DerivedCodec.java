package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import java.time.DateTimeException;
import java.util.function.Function;

/** A built-in type that is stored and sorted as a simpler one, but printed as itself. */
final class DerivedCodec<T, S> extends WrappingCodec<T, S> {
  private final Function<T, S> store;
  private final Function<S, T> load;

  DerivedCodec(String name, Codec<S> stored, Function<T, S> store, Function<S, T> load) {
    super(name, stored);
    this.store = store;
    this.load = load;
  }

  @Override
  void writeValue(T value, Encoder out) {
    inner.write(store.apply(value), out);
  }

  @Override
  T readValue(Decoder in) {
    S stored = present(inner.read(in));
    try {
      return load.apply(stored);
    } catch (IllegalArgumentException | DateTimeException e) {
      throw BadRecord.damaged("it holds a " + name + " that this JDK does not accept", e);
    }
  }

  @Override
  int skipValue(byte[] bytes, int at, int end, int mask) {
    return inner.skip(bytes, at, end, mask);
  }
}
