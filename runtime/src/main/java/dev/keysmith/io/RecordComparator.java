package dev.keysmith.io;

import dev.keysmith.codec.Trait;
import dev.keysmith.format.BadRecord;
import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import dev.keysmith.layout.Layout;
import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Compares current records on their bytes, without decoding or allocating. It has no state, so
 * threads and jobs can share one.
 *
 * <p>Every reader of sorted files in Hadoop comes here, so this is where one is refused whose keys
 * no longer sort or hash as when they were written.
 */
@SuppressWarnings("serial") // Generated subclasses have the public constructor that it asks for.
public abstract class RecordComparator extends WritableComparator implements Externalizable {
  private static final long serialVersionUID = 1;

  // Transient for Kryo, which also makes its copy with the public constructor.
  final transient Layout<?> layout;

  /** A record with this tag is of the current layout throughout. */
  final transient int tag;

  private final transient @Nullable Configuration defaults;

  private RecordComparator(Class<? extends WritableComparable<?>> keyClass, Layout<?> layout) {
    super(keyClass);
    this.layout = layout;
    this.tag = layout.has(Trait.FORMER_SUBTYPE) ? Header.NO_TAG : layout.tag();
    // The superclass has made a Configuration. Kryo would try to send it, class loader and all.
    defaults = super.getConf();
    super.setConf(null);
  }

  @Override
  public final @Nullable Configuration getConf() {
    return defaults;
  }

  @Override
  public final WritableComparable<?> newKey() {
    return ReflectionUtils.newInstance(getKeyClass(), defaults);
  }

  /**
   * Fails a job that would shuffle this key into the wrong groups. Keeps nothing: Hadoop hands one
   * registered instance the configuration of every job.
   */
  @Override
  public final void setConf(@Nullable Configuration conf) {
    if (conf != null) {
      ShuffleGuard.check(conf, getKeyClass(), layout);
    }
  }

  /** Writes nothing: the generated class's constructor restores all that a comparator holds. */
  @Override
  public final void writeExternal(ObjectOutput out) {}

  @Override
  public final void readExternal(ObjectInput in) {}

  /** Whether this class is a generated comparator, and not one of the key with this name. */
  public static boolean isOfAnotherKey(@Nullable Class<?> comparator, @Nullable String key) {
    Class<?> owner =
        comparator != null && RecordComparator.class.isAssignableFrom(comparator)
            ? comparator.getEnclosingClass()
            : null;
    return owner != null && !owner.getName().equals(key);
  }

  /** How many of a record's first payload bytes this compares. */
  abstract int comparedLength(byte[] bytes, int at);

  /** The slow path: for long headers, for former layouts, and for bytes that must be refused. */
  final int compareChecked(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
    layout.checkHeader(a, aAt, aLength);
    layout.checkHeader(b, bAt, bLength);
    if (isFormer(a, aAt) || isFormer(b, bAt)) {
      return compare(convert(a, aAt, aLength), convert(b, bAt, bLength));
    }
    return Words.compare(
        a,
        aAt + Header.size(a, aAt),
        comparedLength(a, aAt),
        b,
        bAt + Header.size(b, bAt),
        comparedLength(b, bAt));
  }

  private boolean isFormer(byte[] bytes, int at) {
    return Header.tagAt(bytes, at) != tag && layout.isFormer(bytes, at);
  }

  private WritableComparable<?> convert(byte[] bytes, int at, int length) {
    DataInputBuffer in = new DataInputBuffer();
    in.reset(bytes, at, length);
    WritableComparable<?> key = newKey();
    try {
      key.readFields(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
    return key;
  }

  /** Refuses a key whose file may no longer be in order. */
  final BeanWritable<?> inPlace(Object key) {
    BeanWritable<?> generated = (BeanWritable<?>) getKeyClass().cast(key);
    if (generated.displaced) {
      throw BadRecord.displaced(layout.type());
    }
    return generated;
  }

  /** The base of each generated {@code SortComparator}: the full order. */
  public abstract static class Sort extends RecordComparator {
    private static final long serialVersionUID = 1;

    /** Takes the generated class and its layout. */
    protected Sort(Class<? extends WritableComparable<?>> keyClass, Layout<?> layout) {
      super(keyClass, layout);
    }

    @Override
    public final int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
      if (Header.areShortRecords(a, aAt, aLength, b, bAt, bLength, tag)) {
        int header = Header.SHORT_SIZE;
        return Words.compare(a, aAt + header, aLength - header, b, bAt + header, bLength - header);
      }
      return compareChecked(a, aAt, aLength, b, bAt, bLength);
    }

    @Override
    final int comparedLength(byte[] bytes, int at) {
      return Header.payloadLength(bytes, at);
    }

    @Override
    @SuppressWarnings("rawtypes") // Hadoop's signature.
    public final int compare(WritableComparable a, WritableComparable b) {
      return inPlace(a).compareRecords(inPlace(b));
    }
  }

  /** The base of each generated {@code GroupComparator}: the order of the groups. */
  public abstract static class Group extends RecordComparator {
    private static final long serialVersionUID = 1;

    /** Takes the generated class and its layout. */
    protected Group(Class<? extends WritableComparable<?>> keyClass, Layout<?> layout) {
      super(keyClass, layout);
    }

    @Override
    public final int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
      if (Header.areShortRecords(a, aAt, aLength, b, bAt, bLength, tag)) {
        int header = Header.SHORT_SIZE;
        // No group's bytes are the start of another's, so two groups differ within the shorter.
        int length = Math.min(Header.shortGroupLength(a, aAt), Header.shortGroupLength(b, bAt));
        int payload = Math.min(aLength, bLength) - header;
        if (length <= Long.BYTES && payload >= Long.BYTES) {
          return Words.compareInWord(a, aAt + header, b, bAt + header, length);
        }
        if (length <= payload) {
          return Words.compare(a, aAt + header, length, b, bAt + header, length);
        }
      }
      return compareChecked(a, aAt, aLength, b, bAt, bLength);
    }

    @Override
    final int comparedLength(byte[] bytes, int at) {
      return Header.groupLength(bytes, at);
    }

    @Override
    @SuppressWarnings("rawtypes") // Hadoop's signature.
    public final int compare(WritableComparable a, WritableComparable b) {
      return inPlace(a).compareGroups(inPlace(b));
    }
  }
}
