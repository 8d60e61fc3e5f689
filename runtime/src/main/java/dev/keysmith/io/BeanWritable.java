package dev.keysmith.io;

import static dev.keysmith.codec.Encoder.PAYLOAD_AT;
import static dev.keysmith.io.RecordBuffer.NOTHING;
import static dev.keysmith.io.RecordBuffer.PROBE;
import static dev.keysmith.io.RecordBuffer.UNCHECKED;

import dev.keysmith.codec.Decoder;
import dev.keysmith.codec.Encoder;
import dev.keysmith.codec.KnownString;
import dev.keysmith.codec.Trait;
import dev.keysmith.format.BadRecord;
import dev.keysmith.format.Header;
import dev.keysmith.format.Version;
import dev.keysmith.format.Words;
import dev.keysmith.layout.BeanLayout;
import dev.keysmith.layout.Converter;
import dev.keysmith.layout.Layout;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparator;
import org.jspecify.annotations.Nullable;

/**
 * Holds a bean as the bytes of its record, as {@code Text} holds a string. Writing, comparing and
 * hashing all read those bytes, so they cannot disagree.
 *
 * @param <T> the bean
 */
@SuppressWarnings("serial") // Generated subclasses have the public constructor that it asks for.
public abstract class BeanWritable<T> implements Writable, Externalizable {
  private static final long serialVersionUID = 1;

  // The only field that is not transient, and so all that Kryo sends.
  private final RecordBuffer record = new RecordBuffer();

  private transient @Nullable Configuration conf;

  private transient @Nullable Encoder encoder;

  private transient @Nullable Converter<T> converter;

  private transient @Nullable KnownString groupString;

  /** For {@link Rows}: the record came from {@link #readFields}, and nothing has replaced it. */
  transient boolean wasRead;

  /** For {@link Rows}: it has handed out a row since the last {@link #readFields}. */
  transient boolean rowTaken;

  /** What {@link #continuesGroup} was when {@link #set} replaced the record that was read. */
  private transient boolean continuedGroup;

  /** For the comparators: the record was converted, and its file may be in another order. */
  transient boolean displaced;

  /** The record that this holds is the converter's last. */
  private transient boolean converted;

  /** Makes one that holds nothing. */
  protected BeanWritable() {}

  /**
   * Refuses a class that another version's processor generated. That class calls this first as it
   * loads.
   */
  protected static String requireVersion(Class<?> generated, String version) {
    Version.require(generated.getName(), version);
    return version;
  }

  /**
   * Makes this the comparator of its key, unless the user defined one before the key was loaded.
   */
  protected static void register(RecordComparator.Sort comparator) {
    if (WritableComparator.get(comparator.getKeyClass()).getClass() == WritableComparator.class) {
      WritableComparator.define(comparator.getKeyClass(), comparator);
    }
  }

  /**
   * For a generated class that is {@code Configurable}: its bean holds a configurable Writable, or
   * has aggregates, which a job with comparators of its own would otherwise skip unnoticed.
   */
  protected final void configure(@Nullable Configuration conf) {
    if (conf != null && layout().hasAggregates()) {
      ShuffleGuard.check(conf, getClass(), layout());
    }
    this.conf = conf;
  }

  /** What {@link #configure} was given. */
  protected final @Nullable Configuration configuration() {
    return conf;
  }

  /** How the bean is stored. */
  protected abstract Layout<T> layout();

  /**
   * Takes a snapshot of a bean, and returns this. If it throws, this holds nothing.
   *
   * @throws IllegalArgumentException if the bean cannot be stored whole
   */
  public BeanWritable<T> set(T bean) {
    clear();
    Objects.requireNonNull(bean, "A Writable cannot hold a null bean");
    Encoder out = encoder();
    record.take(out, layout().encodeRecord(bean, record.bytes, out));
    return this;
  }

  private Encoder encoder() {
    if (encoder == null) {
      encoder = new Encoder();
    }
    return encoder;
  }

  /** Makes a new Writable the probe for the group whose properties {@code group} writes. */
  protected static <W extends BeanWritable<?>> W probe(W fresh, Consumer<Encoder> group) {
    BeanWritable<?> probe = fresh;
    Encoder out = new Encoder();
    out.begin(probe.record.bytes);
    group.accept(out);
    probe.record.take(out, out.finishWithoutTail(probe.layout().tag()));
    probe.record.end = PROBE;
    return fresh;
  }

  /**
   * Returns a new bean, which is safe to keep while Hadoop refills this.
   *
   * @throws UncheckedIOException if the record is damaged
   * @throws IllegalStateException if the bean's constructor or accessors are seen to alter values
   */
  public final T get() {
    return get(null);
  }

  /**
   * For {@link Rows}, which one thread walks: the bean may share its group's string with the last.
   */
  final T getSharingGroup() {
    if (groupString == null && layout().groupStartsWithString()) {
      groupString = new KnownString();
    }
    return get(groupString);
  }

  private T get(@Nullable KnownString known) {
    requireRecord();
    T bean = converted && converter != null ? converter.takeBean() : null;
    if (bean != null) {
      return bean;
    }
    Layout<T> layout = layout();
    // Only a foreign Writable, which has no order, takes a configuration.
    return conf == null || !layout.has(Trait.UNORDERED)
        ? layout.decodeRow(record.bytes, record.start, known)
        : layout.decodeRecord(record.bytes, record.start, conf);
  }

  /** Returns an independent copy. */
  public abstract BeanWritable<T> copy();

  /** In a reducer, gives the rows that are left of this key's group, in order, for one pass. */
  public final Iterable<T> rows(Iterable<NullWritable> values) {
    return new Rows<>(this, values);
  }

  @Override
  public final void write(DataOutput out) throws IOException {
    requireRecord();
    out.write(record.bytes, record.start, record.end - record.start);
  }

  /** Reads a record of any layout that the bean knows, and holds it in the current one. */
  @Override
  public final void readFields(DataInput in) throws IOException {
    wasRead = false;
    rowTaken = false;
    displaced = false;
    converted = false;
    try {
      Layout<T> layout = layout();
      int end = record.read(in, layout);
      if (layout.isFormer(record.tagRead, record.bytes, record.start)) {
        convert();
      } else {
        record.end = end;
      }
      wasRead = true;
    } catch (EOFException e) {
      throw BadRecord.truncated(layout().type()).getCause();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private void convert() {
    if (converter == null) {
      converter = new Converter<>(layout());
    }
    Encoder out = encoder();
    record.take(out, converter.convert(record.bytes, record.start, conf, out));
    displaced = converter.displaced();
    converted = true;
  }

  /** Kryo fills the buffer without knowing its layout, so the record is checked on first use. */
  private synchronized void acceptFromKryo() {
    if (record.end != UNCHECKED) {
      return;
    }
    Layout<T> layout = layout();
    layout.checkHeader(record.bytes, record.start, record.bytes.length - record.start);
    if (!layout.isFormer(record.bytes, record.start)) {
      record.end = PAYLOAD_AT + Header.payloadLength(record.bytes, record.start);
      return;
    }
    // A conversion that fails must leave the record as it came.
    Encoder out = encoder();
    record.take(
        out, new Converter<>(layout).convert(record.bytes.clone(), record.start, conf, out));
  }

  @Override
  public final void writeExternal(ObjectOutput out) throws IOException {
    out.writeBoolean(record.end != NOTHING);
    if (record.end != NOTHING) {
      write(out);
    }
  }

  @Override
  public final void readExternal(ObjectInput in) throws IOException {
    clear();
    if (in.readBoolean()) {
      readFields(in);
    }
  }

  /** True exactly when the two compare as 0. */
  @Override
  @SuppressWarnings("EqualsGetClass") // Each subclass is final and has a layout of its own.
  public final boolean equals(@Nullable Object other) {
    return other != null
        && other.getClass() == getClass()
        && compareRecords((BeanWritable<?>) other) == 0;
  }

  /** Covers the partition properties, and is the same in every JVM and release. */
  @Override
  public final int hashCode() {
    requireRecordOrProbe();
    return layout().hashRecord(record.bytes, record.start);
  }

  /** The properties in declaration order, tab-separated, on one line. */
  @Override
  public final String toString() {
    if (record.end == NOTHING || record.end == PROBE) {
      return getClass().getSimpleName()
          + (record.end == PROBE ? " (the start of a group)" : " (holds nothing)");
    }
    requireRecord();
    return layout().printRecord(record.bytes, record.start, conf);
  }

  /** Compares in the full order with a Writable of the same class. */
  protected final int compareRecords(BeanWritable<?> other) {
    if (record.end <= NOTHING || other.record.end <= NOTHING) {
      return compareUnusual(other);
    }
    return Words.compare(
        record.bytes,
        PAYLOAD_AT,
        record.end - PAYLOAD_AT,
        other.record.bytes,
        PAYLOAD_AT,
        other.record.end - PAYLOAD_AT);
  }

  /** A probe comes before its group's rows even where the group's bytes are all that they have. */
  private int compareUnusual(BeanWritable<?> other) {
    int byGroup = compareGroups(other);
    if (record.end != PROBE && other.record.end != PROBE) {
      return compareRecords(other);
    }
    return byGroup != 0 ? byGroup : Boolean.compare(record.end != PROBE, other.record.end != PROBE);
  }

  final int compareGroups(BeanWritable<?> other) {
    requireRecordOrProbe();
    other.requireRecordOrProbe();
    return Words.compare(
        record.bytes,
        PAYLOAD_AT,
        Header.groupLength(record.bytes, record.start),
        other.record.bytes,
        PAYLOAD_AT,
        Header.groupLength(other.record.bytes, other.record.start));
  }

  /** Gives a new Writable of the same class a copy of this record, and returns it. */
  protected final <W extends BeanWritable<T>> W copyTo(W fresh) {
    requireRecordOrProbe();
    BeanWritable<T> copy = fresh;
    copy.record.copyFrom(record);
    copy.conf = conf;
    copy.displaced = displaced;
    return fresh;
  }

  /** Opens the record at one of its properties, counted in their order of precedence. */
  protected final Decoder seek(BeanLayout<T> layout, int index) {
    requireRecord();
    return layout.seek(record.bytes, record.start, index);
  }

  final byte[] recordBytes() {
    requireRecord();
    return record.bytes;
  }

  final int recordStart() {
    return record.start;
  }

  /** For {@link Rows}: the last record that was read is of the same group as the one before it. */
  final boolean continuesGroup() {
    return wasRead ? record.continuesGroup() : continuedGroup;
  }

  private void clear() {
    if (wasRead) {
      continuedGroup = record.continuesGroup();
    }
    record.end = NOTHING;
    wasRead = false;
    displaced = false;
    converted = false;
  }

  private void requireRecord() {
    if (record.end <= NOTHING) {
      requireRecordOrProbe();
      if (record.end == PROBE) {
        throw RecordBuffer.probeMisused(getClass().getSimpleName());
      }
    }
  }

  private void requireRecordOrProbe() {
    if (record.end > NOTHING || record.end == PROBE) {
      return;
    }
    if (record.end == NOTHING) {
      throw new IllegalStateException(
          "This "
              + getClass().getSimpleName()
              + " holds nothing: call set or readFields first. If one of them threw, it was left empty.");
    }
    acceptFromKryo();
  }
}
