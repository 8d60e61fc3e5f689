package dev.keysmith.codec;

import dev.keysmith.Adapter;

/** A type that is stored, sorted and printed as another one. */
final class ConvertedCodec<T, S> extends WrappingCodec<T, S> {
  private final Adapter<T, S> adapter;

  ConvertedCodec(String name, Adapter<T, S> adapter, Codec<S> stored) {
    super(name, stored);
    this.adapter = adapter;
  }

  @Override
  void writeValue(T value, Encoder out) {
    S stored = adapter.store(value);
    if (stored == null) {
      throw new UnstorableValue(
          adapter.getClass().getName()
              + ".store returned null, so the value would come back as null. Return a value.");
    }
    inner.write(stored, out);
  }

  @Override
  T readValue(Decoder in) {
    T value = adapter.load(present(inner.read(in)));
    if (value == null) {
      throw new IllegalStateException(
          adapter.getClass().getName()
              + ".load returned null for a stored value. Return a value, or throw.");
    }
    return value;
  }

  @Override
  int skipValue(byte[] bytes, int at, int end, int mask) {
    return inner.skip(bytes, at, end, mask);
  }

  @Override
  void skipValue(Decoder in) {
    inner.skip(in);
  }

  @Override
  String printValue(Decoder in) {
    return inner.print(in);
  }
}
