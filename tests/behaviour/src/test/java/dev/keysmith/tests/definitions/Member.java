package dev.keysmith.tests.definitions;

import java.util.Comparator;

/**
 * A property or a computed key.
 *
 * @param typeAnnotations {@code @IgnoreCase} and {@code @Via}, which the shape already reflects
 * @param formula a computed key's expression, or null for a property
 */
record Member(String name, Shape shape, String typeAnnotations, Keying keying, String formula) {
  enum Role {
    GROUP,
    SORT,
    REST
  }

  /**
   * The ordering annotations.
   *
   * @param rank null without one
   * @param nulls "FIRST", "LAST", or null without {@code @Nulls}
   */
  record Keying(Role role, boolean descending, Integer rank, String nulls, boolean partitions) {
    String source() {
      String ranked = rank == null ? " " : "(rank = " + rank + ") ";
      String order =
          switch (role) {
            case GROUP -> "@GroupBy" + ranked + (descending ? "@SortDesc " : "");
            case SORT -> (descending ? "@SortDesc" : "@SortAsc") + ranked;
            case REST -> "";
          };
      return order
          + (nulls == null ? "" : "@Nulls(Nulls.Position." + nulls + ") ")
          + (partitions ? "@PartitionBy " : "");
    }
  }

  boolean isComputed() {
    return formula != null;
  }

  String annotations() {
    return keying.source() + typeAnnotations;
  }

  String declaration() {
    return shape.source() + " " + name;
  }

  String capitalized() {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  Object of(Object bean) {
    return isComputed() ? Reflection.call(bean, name) : Reflection.get(bean, name);
  }

  /** Orders beans by this member alone. */
  Comparator<Object> order() {
    Comparator<Object> ascending = shape::compare;
    Comparator<Object> values = keying.descending ? ascending.reversed() : ascending;
    boolean nullsFirst = keying.nulls == null ? !keying.descending : keying.nulls.equals("FIRST");
    return Comparator.comparing(
        this::of, nullsFirst ? Comparator.nullsFirst(values) : Comparator.nullsLast(values));
  }

  Comparator<Object> ties() {
    return Comparator.comparing(this::of, shape.ties());
  }
}
