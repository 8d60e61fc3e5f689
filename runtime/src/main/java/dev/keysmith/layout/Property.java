package dev.keysmith.layout;

import dev.keysmith.codec.UntypedCodec;

/** A property or computed key, as its bean's layout lists it. */
public final class Property {
  /** In place of a column: a computed key, which is not printed. */
  public static final int COMPUTED = -1;

  /** As a count of properties: the whole body. */
  static final int ALL = Integer.MAX_VALUE;

  /** The part that a property plays in the order. */
  enum Role {
    GROUP,
    SORT,
    REST
  }

  final Role role;
  final String name;
  final UntypedCodec codec;
  final int column;
  final boolean partitions;

  private Property(Role role, String name, UntypedCodec codec, int column, boolean partitions) {
    this.role = role;
    this.name = name;
    this.codec = codec;
    this.column = column;
    this.partitions = partitions;
  }

  /** A {@code @GroupBy} property. Its column is its place in declaration order, from 0. */
  public static Property group(String name, UntypedCodec codec, int column) {
    return new Property(Role.GROUP, name, codec, column, false);
  }

  /** A {@code @SortAsc} or {@code @SortDesc} property. */
  public static Property sort(String name, UntypedCodec codec, int column) {
    return new Property(Role.SORT, name, codec, column, false);
  }

  /** A property that only breaks ties. */
  public static Property rest(String name, UntypedCodec codec, int column) {
    return new Property(Role.REST, name, codec, column, false);
  }

  /** The same property with {@code @PartitionBy}. */
  public Property partitionBy() {
    return new Property(role, name, codec, column, true);
  }

  String describe() {
    return (role == Role.GROUP ? "group " : "")
        + (column == COMPUTED ? "computed " : "")
        + name
        + ":"
        + codec.description;
  }
}
