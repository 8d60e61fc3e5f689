package dev.keysmith.io;

import static dev.keysmith.codec.Encoder.PAYLOAD_AT;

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

  private static final byte[] NO_BYTES = {};
  private static final int NOTHING = 0;
  private static final int SHORT_START = PAYLOAD_AT - Header.SHORT_SIZE;
  private static final int FIRST_READ = 4096;

  // Not transient, so that serializers that copy fields, such as Kryo, keep the record.
  private byte[] bytes = NO_BYTES;
  private int start;
  private int end = NOTHING;

  private transient @Nullable Encoder encoder;

  /** For {@link Rows}: the record came from {@link #readFields}, and nothing has replaced it. */
  transient boolean wasRead;

  /** For {@link Rows}: it has handed out a row since the last {@link #readFields}. */
  transient boolean rowTaken;

  /** For {@link Rows}: the last record that was read is of the same group as the one before it. */
  transient boolean continuesGroup;

  /** Makes one that holds nothing. */
  protected BeanWritable() {}

  /** Refuses a class that another version's processor generated. It calls this before all else. */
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
    start = layout().encodeRecord(bean, bytes, encoder);
    if (bytes != encoder.bytes()) {
      bytes = encoder.bytes();
    }
    end = encoder.end();
    return this;
  }

  /**
   * Returns a new bean, which is safe to keep while Hadoop refills this.
   *
   * @throws UncheckedIOException if the record is damaged
   */
  public final T get() {
    requireRecord();
    return layout().decodeRecord(bytes, start);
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
    out.write(bytes, start, end - start);
  }

  @Override
  public final void readFields(DataInput in) throws IOException {
    int heldGroup = end == NOTHING ? -1 : Header.groupLength(bytes, start);
    clear();
    rowTaken = false;
    try {
      int payloadEnd =
          in.getClass() == DataInputBuffer.class
              ? copyFrom((DataInputBuffer) in, heldGroup)
              : readPayload(in, readHeader(in));
      layout().checkChoices(bytes, start);
      end = payloadEnd;
      wasRead = true;
    } catch (EOFException e) {
      throw BadRecord.truncated(layout().type()).getCause();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** The shuffle's streams take a lock for each read, so this makes only one. */
  private int copyFrom(DataInputBuffer in, int heldGroup) throws IOException {
    byte[] source = in.getData();
    int at = in.getPosition();
    int available = in.getLength() - at;
    Layout<T> layout = layout();
    Header.check(source, at, available, layout.tag(), layout.type());
    int header = Header.size(source, at);
    continuesGroup =
        Header.groupLength(source, at) == heldGroup
            && Words.compare(source, at + header, heldGroup, bytes, PAYLOAD_AT, heldGroup) == 0;
    start = PAYLOAD_AT - header;
    int payloadEnd = PAYLOAD_AT + Header.payloadLength(source, at);
    if (bytes.length < payloadEnd) {
      bytes = new byte[Encoder.withRoomToSpare(payloadEnd)];
    }
    in.readFully(bytes, start, payloadEnd - start);
    return payloadEnd;
  }

  /** Returns where the payload will end. */
  private int readHeader(DataInput in) throws IOException {
    if (bytes.length < PAYLOAD_AT) {
      bytes = new byte[4 * PAYLOAD_AT];
    }
    Layout<T> layout = layout();
    start = SHORT_START;
    in.readFully(bytes, start, Header.SHORT_SIZE);
    Header.checkTag(bytes, start, layout.tag(), layout.type());
    if (Header.size(bytes, start) == Header.LONG_SIZE) {
      start = PAYLOAD_AT - Header.LONG_SIZE;
      System.arraycopy(bytes, SHORT_START, bytes, start, Header.SHORT_SIZE);
      in.readFully(bytes, start + Header.SHORT_SIZE, Header.LONG_SIZE - Header.SHORT_SIZE);
    }
    Header.checkLengths(bytes, start, layout.type());
    return PAYLOAD_AT + Header.payloadLength(bytes, start);
  }

  /** Grows the array only as bytes arrive, so that a damaged length cannot exhaust the heap. */
  private int readPayload(DataInput in, int payloadEnd) throws IOException {
    for (int filled = PAYLOAD_AT; filled < payloadEnd; ) {
      if (filled == bytes.length) {
        bytes =
            Arrays.copyOf(
                bytes,
                Math.min(Encoder.withRoomToSpare(payloadEnd), Math.max(2 * filled, FIRST_READ)));
      }
      int count = Math.min(payloadEnd, bytes.length) - filled;
      in.readFully(bytes, filled, count);
      filled += count;
    }
    return payloadEnd;
  }

  @Override
  public final void writeExternal(ObjectOutput out) throws IOException {
    out.writeBoolean(end != NOTHING);
    if (end != NOTHING) {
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
    return layout().hashRecord(bytes, start);
  }

  /** The properties in declaration order, tab-separated, on one line. */
  @Override
  public final String toString() {
    return end == NOTHING
        ? getClass().getSimpleName() + " (holds nothing)"
        : layout().printRecord(bytes, start);
  }

  /** Compares in the full order with a Writable of the same class. */
  protected final int compareRecords(BeanWritable<?> other) {
    requireRecord();
    other.requireRecord();
    return Words.compare(
        bytes, PAYLOAD_AT, end - PAYLOAD_AT, other.bytes, PAYLOAD_AT, other.end - PAYLOAD_AT);
  }

  final int compareGroups(BeanWritable<?> other) {
    requireRecord();
    other.requireRecord();
    return Words.compare(
        bytes,
        PAYLOAD_AT,
        Header.groupLength(bytes, start),
        other.bytes,
        PAYLOAD_AT,
        Header.groupLength(other.bytes, other.start));
  }

  /** Gives a new Writable of the same class a copy of this record, and returns it. */
  protected final <W extends BeanWritable<T>> W copyTo(W fresh) {
    requireRecord();
    BeanWritable<T> copy = fresh;
    copy.bytes = Arrays.copyOf(bytes, end);
    copy.start = start;
    copy.end = end;
    return fresh;
  }

  /** Opens the record at one of its properties, counted in their order of precedence. */
  protected final Decoder seek(BeanLayout<T> layout, int index) {
    requireRecord();
    return layout.seek(bytes, start, index);
  }

  final byte[] recordBytes() {
    requireRecord();
    return bytes;
  }

  final int recordStart() {
    return start;
  }

  private void clear() {
    end = NOTHING;
    wasRead = false;
  }

  private void requireRecord() {
    if (end == NOTHING) {
      throw new IllegalStateException(
          "This "
              + getClass().getSimpleName()
              + " holds nothing: call set or readFields first. If one of them threw, it was left empty.");
    }
  }
}
