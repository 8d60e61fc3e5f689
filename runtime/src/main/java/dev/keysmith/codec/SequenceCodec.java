package dev.keysmith.codec;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Elements one after another, then an end marker that sorts before any element. */
class SequenceCodec<T, E> extends WrappingCodec<T, E> {
  private final Function<T, Collection<E>> elementsOf;
  private final Function<List<E>, T> builder;

  SequenceCodec(
      String name,
      Codec<E> element,
      Function<T, Collection<E>> elementsOf,
      Function<List<E>, T> builder) {
    super(name, element);
    this.elementsOf = elementsOf;
    this.builder = builder;
  }

  @Override
  final void writeValue(T value, Encoder out) {
    out.put(Marker.PRESENT);
    writeElements(elementsOf.apply(value), out);
    out.put(Marker.END_OF_ELEMENTS);
  }

  void writeElements(Collection<E> elements, Encoder out) {
    for (E element : elements) {
      inner.write(element, out);
    }
  }

  @Override
  final T readValue(Decoder in) {
    in.expect(Marker.PRESENT);
    List<E> elements = new ArrayList<>();
    while (!in.take(Marker.END_OF_ELEMENTS)) {
      elements.add(inner.read(in));
    }
    restoreOrder(elements, in);
    return builder.apply(elements);
  }

  /** Reads what the tail has after the elements' own parts, and reorders the list by it. */
  void restoreOrder(List<?> elements, Decoder in) {}

  @Override
  final int skipValue(byte[] bytes, int start, int end, int mask) {
    int at = start + 1;
    while (Decoder.byteAt(bytes, at, end, mask) != Marker.END_OF_ELEMENTS) {
      at = inner.skip(bytes, at, end, mask);
      if (at == FORMER) {
        return FORMER;
      }
    }
    return at + 1;
  }

  @Override
  final String printValue(Decoder in) {
    in.expect(Marker.PRESENT);
    List<String> elements = new ArrayList<>();
    while (!in.take(Marker.END_OF_ELEMENTS)) {
      elements.add(inner.print(in));
    }
    restoreOrder(elements, in);
    String joined = String.join(", ", elements);
    return inner instanceof EntryCodec ? "{" + joined + "}" : "[" + joined + "]";
  }
}
