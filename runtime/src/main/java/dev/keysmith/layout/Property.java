package dev.keysmith.layout;

import dev.keysmith.codec.Encoder;
import dev.keysmith.codec.UntypedCodec;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A property or computed key, as its bean's layout lists it. */
public final class Property {
  /** In place of a column: a computed key, which is not printed. */
  public static final int COMPUTED = -1;

  /** As a count of properties: the whole body. */
  static final int ALL = Integer.MAX_VALUE;

  /** The revision of what {@code @Since} does not mark. */
  static final int FIRST_REVISION = 1;

  /** The part that a property plays in the order. */
  enum Role {
    GROUP,
    SORT,
    REST
  }

  /** What a property keeps of the rows of a group. */
  public enum Aggregate {
    NONE,
    SUM,
    MIN,
    MAX
  }

  public final String name;
  public final UntypedCodec codec;
  public final Aggregate aggregate;
  final Role role;
  final int column;
  final boolean partitions;
  final int since;

  /** Writes the value that a record from before {@link #since} is read with. */
  final Consumer<Encoder> absent;

  private Property(Role role, String name, UntypedCodec codec, int column) {
    this(role, name, codec, column, Aggregate.NONE, false, FIRST_REVISION, out -> {});
  }

  private Property(
      Role role,
      String name,
      UntypedCodec codec,
      int column,
      Aggregate aggregate,
      boolean partitions,
      int since,
      Consumer<Encoder> absent) {
    this.aggregate = aggregate;
    this.since = since;
    this.absent = absent;
    this.role = role;
    this.name = name;
    this.codec = codec;
    this.column = column;
    this.partitions = partitions;
  }

  /** A {@code @GroupBy} property. Its column is its place in declaration order, from 0. */
  public static Property group(String name, UntypedCodec codec, int column) {
    return new Property(Role.GROUP, name, codec, column);
  }

  /** A {@code @SortAsc} or {@code @SortDesc} property. */
  public static Property sort(String name, UntypedCodec codec, int column) {
    return new Property(Role.SORT, name, codec, column);
  }

  /** A property that only breaks ties. */
  public static Property rest(String name, UntypedCodec codec, int column) {
    return new Property(Role.REST, name, codec, column);
  }

  /** The same property with {@code @PartitionBy}. */
  public Property partitionBy() {
    return new Property(role, name, codec, column, aggregate, true, since, absent);
  }

  /** The same property with {@code @Sum}. */
  public Property sum() {
    return with(Aggregate.SUM);
  }

  /** The same property with {@code @Min}. */
  public Property min() {
    return with(Aggregate.MIN);
  }

  /** The same property with {@code @Max}. */
  public Property max() {
    return with(Aggregate.MAX);
  }

  private Property with(Aggregate kept) {
    return new Property(role, name, codec, column, kept, partitions, since, absent);
  }

  /** The same property with {@code @Since}. {@code absent} writes its null or zero. */
  public Property since(int revision, Consumer<Encoder> absent) {
    return new Property(role, name, codec, column, aggregate, partitions, revision, absent);
  }

  /** The same computed key with {@code @Since}. */
  public Property since(int revision) {
    return since(revision, absent);
  }

  /** The text that the fingerprint covers, with the name that {@code beans} gives each bean. */
  static String layoutText(
      int version, Property[] properties, Function<UntypedCodec, String> beans) {
    return Arrays.stream(properties)
        .map(property -> property.describe(beans))
        .collect(Collectors.joining(";", "v" + version + "{", "}"));
  }

  private String describe(Function<UntypedCodec, String> beans) {
    return (role == Role.GROUP ? "group " : "")
        + (column == COMPUTED ? "computed " : "")
        + name
        + ":"
        + codec.describe(beans);
  }
}
