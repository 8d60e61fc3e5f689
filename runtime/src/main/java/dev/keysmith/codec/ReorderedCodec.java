package dev.keysmith.codec;

/** Another codec with its direction reversed, its nulls moved, or both. */
final class ReorderedCodec<T> extends WrappingCodec<T, T> {
  private final int flip;

  ReorderedCodec(String name, Codec<T> inner, int flip, int nullMarker) {
    super(name, inner, nullMarker);
    this.flip = flip;
  }

  @Override
  void writeValue(T value, Encoder out) {
    int start = out.position;
    try {
      inner.write(value, out);
    } catch (UnstorableValue e) {
      // The layout finds the refused property by skipping what was written, and could mistake
      // bytes that are not yet inverted for a whole value.
      out.position = start;
      throw e;
    }
    if (flip != 0) {
      out.invertFrom(start);
    }
  }

  @Override
  T readValue(Decoder in) {
    in.mask ^= flip;
    T value = present(inner.read(in));
    in.mask ^= flip;
    return value;
  }

  @Override
  int skipValue(byte[] bytes, int at, int end, int mask) {
    return inner.skip(bytes, at, end, mask ^ flip);
  }

  @Override
  void skipValue(Decoder in) {
    in.mask ^= flip;
    inner.skip(in);
    in.mask ^= flip;
  }

  @Override
  String printValue(Decoder in) {
    in.mask ^= flip;
    String text = inner.print(in);
    in.mask ^= flip;
    return text;
  }
}
