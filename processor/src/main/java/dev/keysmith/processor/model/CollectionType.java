package dev.keysmith.processor.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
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
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;

/** The collections and maps that a property can declare, and the class that each is read into. */
public enum CollectionType {
  LIST(List.class, ArrayList.class),
  ARRAY_LIST(ArrayList.class),
  LINKED_LIST(LinkedList.class),
  VECTOR(Vector.class),
  STACK(Stack.class),
  COPY_ON_WRITE_ARRAY_LIST(CopyOnWriteArrayList.class),
  DEQUE(Deque.class, LinkedList.class),
  ARRAY_DEQUE(ArrayDeque.class),
  SET(Set.class, LinkedHashSet.class),
  HASH_SET(HashSet.class),
  LINKED_HASH_SET(LinkedHashSet.class),
  SORTED_SET(SortedSet.class, TreeSet.class),
  NAVIGABLE_SET(NavigableSet.class, TreeSet.class),
  TREE_SET(TreeSet.class),
  CONCURRENT_SKIP_LIST_SET(ConcurrentSkipListSet.class),
  ENUM_SET(EnumSet.class),
  MAP(Map.class, LinkedHashMap.class),
  HASH_MAP(HashMap.class),
  LINKED_HASH_MAP(LinkedHashMap.class),
  HASHTABLE(Hashtable.class),
  SORTED_MAP(SortedMap.class, TreeMap.class),
  NAVIGABLE_MAP(NavigableMap.class, TreeMap.class),
  TREE_MAP(TreeMap.class),
  ENUM_MAP(EnumMap.class),
  CONCURRENT_MAP(ConcurrentMap.class, ConcurrentHashMap.class),
  CONCURRENT_HASH_MAP(ConcurrentHashMap.class),
  CONCURRENT_SKIP_LIST_MAP(ConcurrentSkipListMap.class);

  private final Class<?> declared;
  private final Class<?> readInto;

  CollectionType(Class<?> concrete) {
    this(concrete, concrete);
  }

  CollectionType(Class<?> declared, Class<?> readInto) {
    this.declared = declared;
    this.readInto = readInto;
  }

  /** The collection of this qualified name, if it is supported. */
  public static Optional<CollectionType> named(String qualifiedName) {
    return Arrays.stream(values())
        .filter(type -> type.declared.getName().equals(qualifiedName))
        .findFirst();
  }

  /** The class of the collection that {@code get} returns. */
  public Class<?> readInto() {
    return readInto;
  }

  /** Whether it has keys and values. */
  public boolean isMap() {
    return Map.class.isAssignableFrom(declared);
  }

  /** Whether it is a set. */
  public boolean isSet() {
    return Set.class.isAssignableFrom(declared);
  }

  /** Whether it is a set or map that keeps its insertion order. */
  public boolean isLinked() {
    return this == LINKED_HASH_SET || this == LINKED_HASH_MAP;
  }

  /** Whether it is a set or map that needs {@code Comparable} keys. */
  public boolean isSorted() {
    return SortedSet.class.isAssignableFrom(declared) || SortedMap.class.isAssignableFrom(declared);
  }
}
