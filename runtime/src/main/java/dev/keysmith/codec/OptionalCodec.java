package dev.keysmith.codec;

import java.util.Optional;

/** An {@code Optional}: the empty one, then the others by their contents. */
final class OptionalCodec<E> extends WrappingCodec<Optional<E>, E> {
  OptionalCodec(Codec<E> content) {
    super("Optional", content);
  }

  @Override
  void writeValue(Optional<E> value, Encoder out) {
    out.put(value.isPresent() ? Marker.NOT_EMPTY : Marker.PRESENT);
    if (value.isPresent()) {
      inner.write(value.get(), out);
    }
  }

  @Override
  Optional<E> readValue(Decoder in) {
    return hasContent(in) ? Optional.of(present(inner.read(in))) : Optional.empty();
  }

  @Override
  int skipValue(byte[] bytes, int at, int end, int mask) {
    return Decoder.byteAt(bytes, at, end, mask) == Marker.PRESENT
        ? at + 1
        : inner.skip(bytes, at + 1, end, mask);
  }

  @Override
  void skipValue(Decoder in) {
    if (hasContent(in)) {
      inner.skip(in);
    }
  }

  @Override
  String printValue(Decoder in) {
    return hasContent(in) ? "[" + inner.print(in) + "]" : "[]";
  }

  private static boolean hasContent(Decoder in) {
    if (in.take(Marker.PRESENT)) {
      return false;
    }
    in.expect(Marker.NOT_EMPTY);
    return true;
  }
}
