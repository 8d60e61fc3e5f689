package dev.keysmith.layout;

import dev.keysmith.codec.BodyCodec;
import dev.keysmith.codec.Decoder;
import dev.keysmith.codec.Encoder;
import dev.keysmith.codec.KnownString;
import dev.keysmith.codec.Trait;
import dev.keysmith.format.Header;
import dev.keysmith.format.Murmur3;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * How a {@code @WritableBean} is stored: as a record of its own, or as a value inside another bean.
 * Methods that take a record expect one whose header has been checked.
 *
 * @param <T> the bean
 */
public abstract class Layout<T> extends BodyCodec<T> {

  final Class<T> type;
  final int hash;
  private final int tag;
  private final boolean hasChoices;
  private final Set<Trait> traits;

  Layout(Class<T> type, String definition, Predicate<Trait> has) {
    this(type, Murmur3.hash(definition), has);
  }

  private Layout(Class<T> type, int hash, Predicate<Trait> has) {
    super(nameOf(hash));
    this.hash = hash;
    this.type = type;
    this.tag = Header.tag(hash);
    traits = EnumSet.allOf(Trait.class);
    traits.removeIf(has.negate());
    hasChoices = traits.contains(Trait.CHOICE);
  }

  /** A bean's name in the layout text of one that holds it. */
  static String nameOf(int hash) {
    return String.format(Locale.ROOT, "bean %08x", hash);
  }

  /** The layouts that this one reads. */
  abstract History history();

  /** Reads a body that was stored as a former bean, which is one of this layout's own. */
  final T readFormer(Former<?, ?> former, RevisionDecoder in) {
    return type.cast(former.read(in));
  }

  /** Whether this layout can store the object whole. */
  abstract boolean accepts(Object bean);

  // Redeclared in this package, so that SubtypeLayout may call these protected methods on its
  // subtypes' layouts.
  @Override
  protected abstract void writeBody(T bean, Encoder out);

  @Override
  protected abstract T readBody(Decoder in);

  @Override
  protected abstract void skipBody(Decoder in);

  @Override
  protected abstract String printBody(Decoder in);

  /** Returns where the first {@code count} properties of the body at {@code at} end. */
  abstract int skipProperties(int count, byte[] bytes, int at, int end, int mask);

  /** Reads the properties, and joins them with tabs in declaration order. */
  protected abstract String printColumns(Decoder in);

  /** The bean's class. */
  public final Class<T> type() {
    return type;
  }

  /** The format version and the fingerprint, as {@link Header} takes them. */
  public final int tag() {
    return tag;
  }

  /** Whether the bean has a {@code @GroupBy}. */
  public boolean hasGroupBy() {
    return false;
  }

  /** The bean's own properties in their order of precedence; none for a bean with subtypes. */
  public List<Property> properties() {
    return Collections.emptyList();
  }

  /** Whether the bean has a {@code @Sum}, {@code @Min} or {@code @Max}. */
  public boolean hasAggregates() {
    return false;
  }

  /** Whether the bean has a {@code @PartitionBy}. */
  public boolean hasPartitionBy() {
    return false;
  }

  /** Whether the partition properties come first in the order, so that a range keeps them whole. */
  public boolean partitionPropertiesLead() {
    return true;
  }

  /** How many properties there are up to and including the last one that chooses the reducer. */
  public int partitionSpan() {
    return Property.ALL;
  }

  /** How many of the first properties two rows must agree in to be tied. */
  public int tieSpan() {
    return Property.ALL;
  }

  /**
   * How many of a record's first payload bytes hold its first {@code count} properties, in their
   * order of precedence. It checks the enum constants and subtypes among them.
   */
  public final int prefixLength(int count, byte[] bytes, int at) {
    int body = at + Header.size(bytes, at);
    return skipProperties(count, bytes, body, body + Header.payloadLength(bytes, at), 0) - body;
  }

  /** Whether records that differ can share a group, so that a job needs the grouping comparator. */
  public boolean groupsUnequalRecords() {
    return has(Trait.TAIL);
  }

  /**
   * Whether it can be grouped: a foreign Writable, which has no order, must not be in its group.
   */
  public final boolean canBeKey() {
    return hasGroupBy() || !has(Trait.UNORDERED);
  }

  /**
   * Encodes a bean as a record, into {@code reused} if it fits, and returns where the record starts
   * in {@link Encoder#bytes}.
   */
  public final int encodeRecord(T bean, byte[] reused, Encoder out) {
    out.begin(reused);
    writeBody(bean, out);
    return out.finish(tag);
  }

  /** Refuses a range that does not start with a whole record of a layout that this one reads. */
  public final void checkHeader(byte[] bytes, int at, int length) {
    Header.check(
        bytes, at, length, length < Header.SHORT_SIZE ? tag : requireKnownTag(bytes, at), type);
  }

  /** Returns the tag in a header's first four bytes, if it is of a layout that this one reads. */
  public final int requireKnownTag(byte[] bytes, int at) {
    int found = Header.tagAt(bytes, at);
    if (found != tag && history().find(found) == null) {
      Header.checkTag(bytes, at, tag, type);
    }
    return found;
  }

  /**
   * Whether a record needs the {@link Converter}. It refuses one with an enum constant or a subtype
   * that has since been moved or changed, which would sort in the wrong place.
   */
  public final boolean isFormer(byte[] bytes, int at) {
    return isFormer(Header.tagAt(bytes, at), bytes, at);
  }

  /** The same, for a caller who has the record's tag at hand. */
  public final boolean isFormer(int found, byte[] bytes, int at) {
    return found != tag || (hasChoices && holdsFormerSubtype(bytes, at));
  }

  private boolean holdsFormerSubtype(byte[] bytes, int at) {
    int body = at + Header.size(bytes, at);
    int end = body + Header.payloadLength(bytes, at);
    return skipProperties(choiceSpan(), bytes, body, end, 0) == FORMER;
  }

  /** How many properties there are up to the last that holds an enum constant or a subtype. */
  int choiceSpan() {
    return Property.ALL;
  }

  /** Builds a new bean from a record. */
  public final T decodeRecord(byte[] bytes, int at) {
    return decodeRecord(bytes, at, null);
  }

  /** Builds a new bean, whose {@code Configurable} Writables get the configuration. */
  public final T decodeRecord(byte[] bytes, int at, @Nullable Configuration conf) {
    Decoder in = Decoder.open(bytes, at, conf);
    T bean = readBody(in);
    in.finish();
    return bean;
  }

  /** Builds a new bean that needs no configuration, and may share a string with earlier ones. */
  public T decodeRow(byte[] bytes, int at, @Nullable KnownString known) {
    return decodeRecord(bytes, at);
  }

  /** Whether a group's rows can share a {@link KnownString}. */
  public boolean groupStartsWithString() {
    return false;
  }

  /** A record's properties as one tab-separated line. */
  public final String printRecord(byte[] bytes, int at) {
    return printRecord(bytes, at, null);
  }

  /** The same line, where {@code Configurable} Writables need a configuration to be read. */
  public final String printRecord(byte[] bytes, int at, @Nullable Configuration conf) {
    Decoder in = Decoder.open(bytes, at, conf);
    String line = printColumns(in);
    in.finish();
    return line;
  }

  /** The hash of a record's partition properties. */
  public int hashRecord(byte[] bytes, int at) {
    int body = at + Header.size(bytes, at);
    return Murmur3.hash(bytes, body, body + Header.groupLength(bytes, at), 0);
  }

  @Override
  protected final int skipBody(byte[] bytes, int at, int end, int mask) {
    return skipProperties(Property.ALL, bytes, at, end, mask);
  }

  @Override
  public final boolean has(Trait trait) {
    return traits.contains(trait);
  }
}
