package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import dev.keysmith.format.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/**
 * A set, or a map's entries, in sorted order so that equal ones have equal bytes. A linked one adds
 * its own order to the tail, where it splits no group.
 */
final class SortedElementsCodec<T, E> extends SequenceCodec<T, E> {
  private static final SmallNumber INDEX = new SmallNumber(-1, 0xFF, 0);

  private final boolean linked;

  SortedElementsCodec(
      String name,
      Codec<E> element,
      boolean linked,
      Function<T, Collection<E>> elementsOf,
      Function<List<E>, T> builder) {
    super(name, element, elementsOf, builder);
    this.linked = linked;
  }

  @Override
  void writeElements(Collection<E> unsorted, Encoder out) {
    // A concurrent collection's size and its iterator may disagree.
    List<E> elements = new ArrayList<>(unsorted);
    Spans bodies = new Spans(out, elements.size());
    Spans tails = new Spans(out.tail(), elements.size());
    Integer[] order = new Integer[elements.size()];
    for (int i = 0; i < order.length; i++) {
      inner.write(elements.get(i), out);
      bodies.end(i);
      tails.end(i);
      order[i] = i;
    }
    Arrays.sort(
        order,
        (a, b) -> {
          int byBody = bodies.compare(a, b);
          return byBody != 0 ? byBody : tails.compare(a, b);
        });
    bodies.rearrange(order);
    tails.rearrange(order);
    if (linked) {
      int[] sortedIndex = new int[order.length];
      for (int i = 0; i < order.length; i++) {
        sortedIndex[order[i]] = i;
      }
      for (int index : sortedIndex) {
        INDEX.write(index, out.tail());
      }
    }
  }

  @Override
  void restoreOrder(List<?> elements, Decoder in) {
    if (linked) {
      permute(elements, in);
    }
  }

  private static <V> void permute(List<V> elements, Decoder in) {
    List<V> sorted = new ArrayList<>(elements);
    BitSet used = new BitSet(sorted.size());
    for (int i = 0; i < sorted.size(); i++) {
      long index = INDEX.readFromTail(in);
      if (index >= sorted.size() || used.get((int) index)) {
        throw BadRecord.damaged("the order of a linked set or map is not a permutation");
      }
      used.set((int) index);
      elements.set(i, sorted.get((int) index));
    }
  }

  @Override
  public boolean has(Trait trait) {
    return (linked && trait == Trait.TAIL) || super.has(trait);
  }

  /** Where each element's bytes lie in the body, or in the tail. */
  private static final class Spans {
    private final Encoder out;
    private final int[] starts;

    Spans(Encoder out, int count) {
      this.out = out;
      starts = new int[count + 1];
      starts[0] = out.position;
    }

    void end(int index) {
      starts[index + 1] = out.position;
    }

    int compare(int a, int b) {
      return Words.compare(out.bytes, starts[a], length(a), out.bytes, starts[b], length(b));
    }

    void rearrange(Integer[] order) {
      byte[] unsorted = Arrays.copyOfRange(out.bytes, starts[0], out.position);
      out.position = starts[0];
      for (int index : order) {
        out.put(unsorted, starts[index] - starts[0], length(index));
      }
    }

    private int length(int index) {
      return starts[index + 1] - starts[index];
    }
  }
}
