package dev.keysmith.tests.definitions;

import java.lang.reflect.Array;
import java.time.DayOfWeek;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A collection type that a property can declare, and an empty instance of it. */
@SuppressWarnings("JdkObsolete") // These are supported types.
record Container(String name, Supplier<Object> empty) {
  static final List<Container> ALL =
      List.of(
          new Container("List", LinkedList::new),
          new Container("ArrayList", ArrayList::new),
          new Container("LinkedList", LinkedList::new),
          new Container("Vector", Vector::new),
          new Container("Stack", Stack::new),
          new Container("CopyOnWriteArrayList", CopyOnWriteArrayList::new),
          new Container("Deque", LinkedList::new),
          new Container("ArrayDeque", ArrayDeque::new),
          new Container("Set", LinkedHashSet::new),
          new Container("HashSet", HashSet::new),
          new Container("LinkedHashSet", LinkedHashSet::new),
          new Container("SortedSet", TreeSet::new),
          new Container("NavigableSet", ConcurrentSkipListSet::new),
          new Container("TreeSet", TreeSet::new),
          new Container("ConcurrentSkipListSet", ConcurrentSkipListSet::new),
          new Container("EnumSet", () -> EnumSet.noneOf(DayOfWeek.class)),
          new Container("Map", LinkedHashMap::new),
          new Container("HashMap", HashMap::new),
          new Container("LinkedHashMap", LinkedHashMap::new),
          new Container("Hashtable", Hashtable::new),
          new Container("SortedMap", TreeMap::new),
          new Container("NavigableMap", TreeMap::new),
          new Container("TreeMap", TreeMap::new),
          new Container("ConcurrentMap", ConcurrentHashMap::new),
          new Container("ConcurrentHashMap", ConcurrentHashMap::new),
          new Container("ConcurrentSkipListMap", ConcurrentSkipListMap::new),
          new Container("EnumMap", () -> new EnumMap<>(DayOfWeek.class)));

  boolean isMap() {
    return name.endsWith("Map") || name.equals("Hashtable");
  }

  boolean sortsElements() {
    return isMap() || name.endsWith("Set");
  }

  boolean keepsInsertionOrder() {
    return name.startsWith("LinkedHash");
  }

  boolean needsComparable() {
    return name.matches("(Sorted|Navigable|Tree|ConcurrentSkipList).*");
  }

  boolean needsEnum() {
    return name.startsWith("Enum");
  }

  boolean takesNullValues() {
    return !name.matches("Concurrent.*|Hashtable|ArrayDeque");
  }

  boolean takesNullKeys() {
    return takesNullValues() && !needsComparable() && !needsEnum();
  }

  /** Takes a map's entries, or another collection's elements. */
  @SuppressWarnings("unchecked") // The instance is new, and holds nothing else.
  Object holding(List<Object> elements) {
    Object container = empty.get();
    for (Object element : elements) {
      if (element instanceof Map.Entry<?, ?> entry) {
        ((Map<Object, Object>) container).put(entry.getKey(), entry.getValue());
      } else {
        ((Collection<Object>) container).add(element);
      }
    }
    return container;
  }

  /** The elements of a collection or an array, or a map's entries, in their order of iteration. */
  static List<Object> elementsOf(Object container) {
    if (container instanceof Map<?, ?> map) {
      return new ArrayList<>(map.entrySet());
    }
    if (container instanceof Collection<?> collection) {
      return new ArrayList<>(collection);
    }
    return IntStream.range(0, Array.getLength(container))
        .mapToObj(i -> Array.get(container, i))
        .toList();
  }
}
