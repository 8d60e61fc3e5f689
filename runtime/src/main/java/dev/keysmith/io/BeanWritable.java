package dev.keysmith.io;

import static dev.keysmith.codec.Encoder.PAYLOAD_AT;
import static dev.keysmith.io.RecordBuffer.NOTHING;

import dev.keysmith.codec.Decoder;
import dev.keysmith.codec.Encoder;
import dev.keysmith.format.BadRecord;
import dev.keysmith.format.Header;
import dev.keysmith.format.Version;
import dev.keysmith.format.Words;
import dev.keysmith.layout.BeanLayout;
import dev.keysmith.layout.Layout;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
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

  private static final int SHORT_START = PAYLOAD_AT - Header.SHORT_SIZE;
  private static final int FIRST_READ = 4096;

  // The only field that is not transient, and so all that Kryo sends.
  private final RecordBuffer record = new RecordBuffer();

  private transient @Nullable Configuration conf;

  private transient @Nullable Encoder encoder;

  /** For {@link Rows}: the record came from {@link #readFields}, and nothing has replaced it. */
  transient boolean wasRead;

  /** For {@link Rows}: it has handed out a row since the last {@link #readFields}. */
  transient boolean rowTaken;

  /** For {@link Rows}: the last record that was read is of the same group as the one before it. */
  transient boolean continuesGroup;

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

  /** For a generated class that is {@code Configurable}, because its bean holds such a Writable. */
  protected final void configure(Configuration conf) {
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
    if (encoder == null) {
      encoder = new Encoder();
    }
    record.start = layout().encodeRecord(bean, record.bytes, encoder);
    if (record.bytes != encoder.bytes()) {
      record.bytes = encoder.bytes();
    }
    record.end = encoder.end();
    return this;
  }

  /**
   * Returns a new bean, which is safe to keep while Hadoop refills this.
   *
   * @throws UncheckedIOException if the record is damaged
   * @throws IllegalStateException if the bean's constructor or accessors are seen to alter values
   */
  public final T get() {
    requireRecord();
    return layout().decodeRecord(record.bytes, record.start, conf);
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

  @Override
  public final void readFields(DataInput in) throws IOException {
    int heldGroup = record.end == NOTHING ? -1 : Header.groupLength(record.bytes, record.start);
    clear();
    rowTaken = false;
    try {
      int payloadEnd =
          in.getClass() == DataInputBuffer.class
              ? copyFrom((DataInputBuffer) in, heldGroup)
              : readPayload(in, readHeader(in));
      layout().checkChoices(record.bytes, record.start);
      record.end = payloadEnd;
      wasRead = true;
    } catch (EOFException e) {
      throw BadRecord.truncated(layout().type()).getCause();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /**
   * Reads the header in place and copies the record in one call, because the shuffle's streams take
   * a lock for each. Returns where the payload ends.
   */
  private int copyFrom(DataInputBuffer in, int heldGroup) throws IOException {
    byte[] source = in.getData();
    int at = in.getPosition();
    int available = in.getLength() - at;
    Layout<T> layout = layout();
    Header.check(source, at, available, layout.tag(), layout.type());
    int header = Header.size(source, at);
    continuesGroup =
        Header.groupLength(source, at) == heldGroup
            && Words.compare(source, at + header, heldGroup, record.bytes, PAYLOAD_AT, heldGroup)
                == 0;
    record.start = PAYLOAD_AT - header;
    int payloadEnd = PAYLOAD_AT + Header.payloadLength(source, at);
    if (record.bytes.length < payloadEnd) {
      record.bytes = new byte[Encoder.withRoomToSpare(payloadEnd)];
    }
    in.readFully(record.bytes, record.start, payloadEnd - record.start);
    return payloadEnd;
  }

  /** Reads and checks the header, and returns where the payload will end. */
  private int readHeader(DataInput in) throws IOException {
    if (record.bytes.length < PAYLOAD_AT) {
      record.bytes = new byte[4 * PAYLOAD_AT];
    }
    Layout<T> layout = layout();
    record.start = SHORT_START;
    in.readFully(record.bytes, record.start, Header.SHORT_SIZE);
    Header.checkTag(record.bytes, record.start, layout.tag(), layout.type());
    if (Header.size(record.bytes, record.start) == Header.LONG_SIZE) {
      record.start = PAYLOAD_AT - Header.LONG_SIZE;
      System.arraycopy(record.bytes, SHORT_START, record.bytes, record.start, Header.SHORT_SIZE);
      in.readFully(
          record.bytes, record.start + Header.SHORT_SIZE, Header.LONG_SIZE - Header.SHORT_SIZE);
    }
    Header.checkLengths(record.bytes, record.start, layout.type());
    return PAYLOAD_AT + Header.payloadLength(record.bytes, record.start);
  }

  /** Grows the array only as bytes arrive, so that a damaged length cannot exhaust the heap. */
  private int readPayload(DataInput in, int payloadEnd) throws IOException {
    for (int filled = PAYLOAD_AT; filled < payloadEnd; ) {
      if (filled == record.bytes.length) {
        record.bytes =
            Arrays.copyOf(
                record.bytes,
                Math.min(Encoder.withRoomToSpare(payloadEnd), Math.max(2 * filled, FIRST_READ)));
      }
      int count = Math.min(payloadEnd, record.bytes.length) - filled;
      in.readFully(record.bytes, filled, count);
      filled += count;
    }
    return payloadEnd;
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
    requireRecord();
    return layout().hashRecord(record.bytes, record.start);
  }

  /** The properties in declaration order, tab-separated, on one line. */
  @Override
  public final String toString() {
    return record.end == NOTHING
        ? getClass().getSimpleName() + " (holds nothing)"
        : layout().printRecord(record.bytes, record.start, conf);
  }

  /** Compares in the full order with a Writable of the same class. */
  protected final int compareRecords(BeanWritable<?> other) {
    requireRecord();
    other.requireRecord();
    return Words.compare(
        record.bytes,
        PAYLOAD_AT,
        record.end - PAYLOAD_AT,
        other.record.bytes,
        PAYLOAD_AT,
        other.record.end - PAYLOAD_AT);
  }

  final int compareGroups(BeanWritable<?> other) {
    requireRecord();
    other.requireRecord();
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
    requireRecord();
    BeanWritable<T> copy = fresh;
    copy.record.copyFrom(record);
    copy.conf = conf;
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

  private void clear() {
    record.end = NOTHING;
    wasRead = false;
  }

  private void requireRecord() {
    if (record.end == NOTHING) {
      throw new IllegalStateException(
          "This "
              + getClass().getSimpleName()
              + " holds nothing: call set or readFields first. If one of them threw, it was left empty.");
    }
  }
}
