package dev.keysmith.layout;

import dev.keysmith.codec.Codecs;
import dev.keysmith.codec.Decoder;
import dev.keysmith.codec.Encoder;
import dev.keysmith.codec.KnownString;
import dev.keysmith.codec.Trait;
import dev.keysmith.codec.UnstorableValue;
import dev.keysmith.format.Header;
import dev.keysmith.format.Murmur3;
import dev.keysmith.layout.Property.Aggregate;
import dev.keysmith.layout.Property.Role;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The layout of a class or record: its properties in their order of precedence. Generated code
 * supplies the two methods that touch the bean.
 *
 * @param <T> the bean
 */
public abstract class BeanLayout<T> extends Layout<T> {
  /** Enough to get past a few nulls and zeros, and too few for a job to notice. */
  private static final int CHECKED_BEANS = 32;

  /** The check copies a record several times, which the heap may not allow for a large one. */
  private static final int LARGEST_CHECKED = 1 << 16;

  private static final int ROOM_FOR_A_CELL = 24;

  private final Property[] properties;

  /** What stands before each column where the bean is printed inside another. */
  private final String[] cellLabels;

  private final History history;
  private final SetterResults<T> setterResults;

  /** How many properties there are up to the last with {@code @PartitionBy}. */
  private final int partitionBySpan;

  /** How many properties have {@code @GroupBy}. */
  private final int groupSpan;

  /** How many properties there are up to the last sort property. */
  private final int sortSpan;

  private final int choiceSpan;
  private final boolean hasAggregates;
  private final boolean groupStartsWithString;

  /** Threads share this without a lock, which at worst checks a few beans more. */
  private int checksLeft = CHECKED_BEANS;

  /** Takes the properties in the order in which {@link #encode} writes them. */
  protected BeanLayout(Class<T> type, int version, Property... properties) {
    this(type, version, Collections.emptyList(), properties);
  }

  /** The same for a bean with {@code @Upgrade} methods. */
  @SuppressWarnings("this-escape") // Its helpers call nothing that generated code overrides.
  protected BeanLayout(
      Class<T> type, int version, List<Former<?, T>> formers, Property... properties) {
    super(
        type,
        Property.layoutText(version, properties, bean -> bean.description),
        trait ->
            span(properties, property -> property.codec.has(trait)) > 0
                || (trait == Trait.HISTORY
                    && (!formers.isEmpty()
                        || span(properties, property -> property.since > Property.FIRST_REVISION)
                            > 0)));
    this.properties = properties.clone();
    setterResults = new SetterResults<>(this, this.properties);
    cellLabels =
        Arrays.stream(properties)
            .filter(property -> property.column != Property.COMPUTED)
            .sorted(Comparator.comparingInt(property -> property.column))
            .map(property -> (property.column == 0 ? "" : ", ") + property.name + "=")
            .toArray(String[]::new);

    partitionBySpan = span(properties, property -> property.partitions);
    groupSpan = span(properties, property -> property.role == Role.GROUP);
    sortSpan = span(properties, property -> property.role == Role.SORT);
    choiceSpan = span(properties, property -> property.codec.has(Trait.CHOICE));
    hasAggregates = span(properties, property -> property.aggregate != Aggregate.NONE) > 0;
    groupStartsWithString = groupSpan > 0 && properties[0].codec.equals(Codecs.STRING);
    history =
        new History(this, BeanRevisions.of(this, version, properties, !formers.isEmpty()), formers);
  }

  @Override
  final History history() {
    return history;
  }

  private static int span(Property[] properties, Predicate<Property> wanted) {
    int span = properties.length;
    while (span > 0 && !wanted.test(properties[span - 1])) {
      span--;
    }
    return span;
  }

  /** Writes each property, and calls {@link Encoder#endGroup} after the last group property. */
  protected abstract void encode(T bean, Encoder out);

  /** Reads each property, and builds the bean. */
  protected abstract T decode(Decoder in);

  /**
   * Like {@link #decode}, for a bean with {@code @Since} whose record is of an earlier revision.
   */
  protected T decodeEarlier(Decoder in, int revision) {
    throw new AssertionError(type.getName() + " has no @Since");
  }

  /** For {@link #decodeEarlier}, to ask once as it comes to each property with {@code @Since}. */
  protected final boolean lacks(Decoder in, int revision, int index) {
    if (properties[index].since <= revision) {
      return false;
    }
    ((RevisionDecoder) in).insert(properties[index].absent);
    return true;
  }

  /**
   * Sets one property as {@link #decode} does. Generated code supplies it for a bean with setters.
   *
   * @return the setter's result if that has the bean's type, or else the bean
   */
  protected @Nullable T callSetter(T bean, int index, @Nullable Object value) {
    throw new UnsupportedOperationException(label(properties[index]) + " has no setter");
  }

  /** Reads one property. Generated code supplies it for those that the methods below are given. */
  protected @Nullable Object valueIn(T bean, int index) {
    throw new UnsupportedOperationException(label(properties[index]) + " is not read by index");
  }

  /** Whether a setter returned something other than the bean itself or null. */
  @SuppressWarnings("ReferenceEquality") // An equal copy is not the bean.
  protected static boolean isAnother(Object bean, @Nullable Object result) {
    return result != null && result != bean;
  }

  /** Of a bean and what its setter returned, the one that has taken the value. */
  protected final T holder(T bean, @Nullable T result, int index, @Nullable Object value) {
    return result != null && isAnother(bean, result)
        ? setterResults.holder(bean, result, index, value)
        : bean;
  }

  /**
   * Refuses a setter that changed a copy of the bean. Generated code calls this where the setter is
   * declared to return a supertype, so that its result cannot take the bean's place.
   */
  protected final void requireSetInPlace(T bean, int index, @Nullable Object value, String setter) {
    if (!setterResults.holds(bean, index, value)) {
      throw new IllegalStateException(
          type.getSimpleName()
              + "."
              + setter
              + " returned another object, so the value would be lost. Declare that it returns "
              + type.getSimpleName()
              + ", or add a void setter.");
    }
  }

  /** Refuses a method that might have been a setter, and has not left the value in the bean. */
  protected final void requireSet(T bean, int index, @Nullable Object value, String method) {
    if (!setterResults.holds(bean, index, value)) {
      String name = properties[index].name;
      throw new IllegalStateException(
          String.format(
              "%s does not hold the value that %s was given, so that method is no setter. Add a void set%s%s, or remove private from the field.",
              label(properties[index]),
              method,
              Character.toUpperCase(name.charAt(0)),
              name.substring(1)));
    }
  }

  /** Refuses a constructor that was one of several that fit, and has not kept the value. */
  protected final void requireConstructed(T bean, int index, @Nullable Object value) {
    if (!setterResults.holds(bean, index, value)) {
      throw new IllegalStateException(
          label(properties[index])
              + " was altered by one of several constructors that fit equally well. Make all private but the one that passes values through, or rename the others' parameters.");
    }
  }

  /** Opens a record at one of its properties, counted in their order of precedence. */
  public final Decoder seek(byte[] bytes, int at, int index) {
    Decoder in = Decoder.open(bytes, at);
    for (int i = 0; i < index; i++) {
      properties[i].codec.skip(in);
    }
    return in;
  }

  @Override
  public final List<Property> properties() {
    return Collections.unmodifiableList(Arrays.asList(properties));
  }

  @Override
  public final boolean hasGroupBy() {
    return groupSpan > 0;
  }

  @Override
  public final boolean hasAggregates() {
    return hasAggregates;
  }

  @Override
  public final boolean groupStartsWithString() {
    return groupStartsWithString;
  }

  @Override
  final int choiceSpan() {
    return choiceSpan;
  }

  @Override
  public final boolean hasPartitionBy() {
    return partitionBySpan > 0;
  }

  @Override
  public final boolean partitionPropertiesLead() {
    return Arrays.stream(properties, 0, partitionBySpan).allMatch(property -> property.partitions);
  }

  @Override
  public final int partitionSpan() {
    return hasPartitionBy() ? partitionBySpan : orAll(groupSpan);
  }

  @Override
  public final int tieSpan() {
    return orAll(sortSpan);
  }

  private static int orAll(int span) {
    return span == 0 ? Property.ALL : span;
  }

  @Override
  public final boolean groupsUnequalRecords() {
    return has(Trait.TAIL) || (hasGroupBy() && groupSpan < properties.length);
  }

  @Override
  public final int hashRecord(byte[] bytes, int at) {
    return partitionBySpan == 0 ? super.hashRecord(bytes, at) : hashPartitionProperties(bytes, at);
  }

  private int hashPartitionProperties(byte[] bytes, int at) {
    int from = at + Header.size(bytes, at);
    int end = from + Header.groupLength(bytes, at);
    int hash = 0;
    for (int i = 0; i < partitionBySpan; i++) {
      int to = properties[i].codec.skip(bytes, from, end, 0);
      if (properties[i].partitions) {
        hash = Murmur3.hash(bytes, from, to, hash);
      }
      from = to;
    }
    return hash;
  }

  @Override
  final boolean accepts(Object bean) {
    return bean.getClass() == type;
  }

  @Override
  protected final void writeBody(T bean, Encoder out) {
    requireExactly(type, bean);
    int start = out.end();
    try {
      encode(bean, out);
    } catch (UnstorableValue e) {
      throw e.in(firstUnwritten(out, start));
    }
  }

  /** Names the property at which {@link #encode} stopped, so that it need not keep count. */
  private String firstUnwritten(Encoder out, int start) {
    int at = start;
    for (Property property : properties) {
      try {
        at = property.codec.skip(out.bytes(), at, out.end(), 0);
      } catch (UncheckedIOException incomplete) {
        return label(property);
      }
    }
    return type.getSimpleName();
  }

  final String label(Property property) {
    return type.getSimpleName() + "." + property.name;
  }

  /** Keeps the checks off the usual path, where the JIT compiler can then do without a decoder. */
  @Override
  public final T decodeRow(byte[] bytes, int at, @Nullable KnownString known) {
    if (checksLeft > 0) {
      return decodeRecord(bytes, at);
    }
    Decoder in = Decoder.open(bytes, at);
    in.reuse(known);
    T bean = decode(in);
    in.finish();
    return bean;
  }

  @Override
  protected final T readBody(Decoder in) {
    return checksLeft > 0 ? readChecked(in) : readUnchecked(in);
  }

  private T readUnchecked(Decoder in) {
    return in instanceof RevisionDecoder ? decodeStep((RevisionDecoder) in) : decode(in);
  }

  private T decodeStep(RevisionDecoder in) {
    Step step = in.stepOf(this);
    if (step.former != null) {
      return readFormer(step.former, in);
    }
    return step.isCurrent() ? decode(in) : decodeEarlier(in, step.number);
  }

  /** A failure is not counted, so that a caller who catches it meets it again. */
  private T readChecked(Decoder in) {
    Decoder start = in.copy();
    T bean = readUnchecked(in);
    if (!DecodingChecks.areRunning()) {
      if (in.bodyEnd() <= LARGEST_CHECKED) {
        DecodingChecks.require(this, properties, bean, start, !(in instanceof RevisionDecoder));
      }
      checksLeft--;
    }
    return bean;
  }

  @Override
  final int skipProperties(int count, byte[] bytes, int start, int end, int mask) {
    int at = start;
    for (int i = 0; i < Math.min(count, properties.length) && at != FORMER; i++) {
      at = properties[i].codec.skip(bytes, at, end, mask);
    }
    return at;
  }

  @Override
  protected final void skipBody(Decoder in) {
    for (Property property : properties) {
      property.codec.skip(in);
    }
  }

  @Override
  protected final String printBody(Decoder in) {
    String[] cells = cells(in);
    StringBuilder text = new StringBuilder(ROOM_FOR_A_CELL * cells.length).append('{');
    for (int column = 0; column < cells.length; column++) {
      text.append(cellLabels[column]).append(cells[column]);
    }
    return text.append('}').toString();
  }

  /** Generated code has a faster one for all but the widest beans. */
  @Override
  protected String printColumns(Decoder in) {
    return String.join("\t", cells(in));
  }

  private String[] cells(Decoder in) {
    String[] cells = new String[cellLabels.length];
    for (Property property : properties) {
      if (property.column == Property.COMPUTED) {
        property.codec.skip(in);
      } else {
        cells[property.column] = property.codec.print(in);
      }
    }
    return cells;
  }
}
