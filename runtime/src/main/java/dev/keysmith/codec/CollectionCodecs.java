package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The codecs of collections. Each {@code empty} makes the collection that a value is read into. */
public final class CollectionCodecs {
  /** What a set or a map has beside its elements. */
  public enum Kind {
    /** Nothing. */
    PLAIN,
    /** An insertion order, which is stored. */
    LINKED,
    /** A comparator, which cannot be stored, so that only the natural order is accepted. */
    SORTED
  }

  private CollectionCodecs() {}

  /** A plain {@code List}, which needs no copy of the elements that were read. */
  public static <E> Codec<List<E>> list(Codec<E> element) {
    return new SequenceCodec<>("List", element, list -> list, elements -> elements);
  }

  /** Any other list, or a deque. */
  public static <E, C extends Collection<E>> Codec<C> list(Codec<E> element, Supplier<C> empty) {
    return new SequenceCodec<C, E>(
        "List", element, list -> list, elements -> collect(elements, empty.get()));
  }

  /** A set. */
  public static <E, S extends Set<E>> Codec<S> set(Codec<E> element, Kind kind, Supplier<S> empty) {
    return new SortedElementsCodec<S, E>(
        kind == Kind.LINKED ? "LinkedSet" : "Set",
        element,
        kind == Kind.LINKED,
        set -> {
          if (kind == Kind.SORTED) {
            requireNaturalOrder(set, ((SortedSet<?>) set).comparator());
          }
          return set;
        },
        elements -> collect(elements, empty.get()));
  }

  /** A map. */
  public static <K, V, M extends Map<K, V>> Codec<M> map(
      Codec<K> key, Codec<V> value, Kind kind, Supplier<M> empty) {
    return new SortedElementsCodec<M, Map.Entry<K, V>>(
        kind == Kind.LINKED ? "LinkedMap" : "Map",
        new EntryCodec<>(key, value),
        kind == Kind.LINKED,
        map -> {
          if (kind == Kind.SORTED) {
            requireNaturalOrder(map, ((SortedMap<?, ?>) map).comparator());
          }
          return map.entrySet();
        },
        entries -> {
          M map = empty.get();
          fill(
              map,
              entries.size(),
              () -> entries.forEach(entry -> map.put(entry.getKey(), entry.getValue())),
              map::size);
          return map;
        });
  }

  private static <E, C extends Collection<E>> C collect(List<E> elements, C collection) {
    fill(collection, elements.size(), () -> collection.addAll(elements), collection::size);
    return collection;
  }

  private static void fill(Object container, int count, Runnable addAll, IntSupplier size) {
    try {
      addAll.run();
    } catch (NullPointerException e) {
      throw BadRecord.damaged(
          "it holds a null that a " + container.getClass().getSimpleName() + " does not take", e);
    }
    if (size.getAsInt() != count) {
      throw BadRecord.equalElements();
    }
  }

  private static void requireNaturalOrder(Object container, @Nullable Comparator<?> comparator) {
    if (comparator != null && !comparator.equals(Comparator.naturalOrder())) {
      throw new UnstorableValue(
          "A "
              + container.getClass().getSimpleName()
              + " with a comparator of its own cannot be stored: it would come back in natural order. Declare a LinkedHashSet or LinkedHashMap, or use @Via.");
    }
  }
}
