package dev.keysmith.io;

import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import dev.keysmith.layout.Layout;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.jspecify.annotations.Nullable;

/**
 * Compares records on their bytes, without decoding or allocating. It has no state, so threads and
 * jobs can share one.
 */
public abstract class RecordComparator extends WritableComparator {
  final Layout<?> layout;
  final int tag;

  private RecordComparator(Class<? extends WritableComparable<?>> keyClass, Layout<?> layout) {
    super(keyClass);
    this.layout = layout;
    this.tag = layout.tag();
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

  /** The slow path: for long headers, and for bytes that must be refused. */
  final int compareChecked(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
    Header.check(a, aAt, aLength, tag, layout.type());
    Header.check(b, bAt, bLength, tag, layout.type());
    return Words.compare(
        a,
        aAt + Header.size(a, aAt),
        comparedLength(a, aAt),
        b,
        bAt + Header.size(b, bAt),
        comparedLength(b, bAt));
  }

  final BeanWritable<?> cast(Object key) {
    return (BeanWritable<?>) getKeyClass().cast(key);
  }

  /** The base of each generated {@code SortComparator}: the full order. */
  public abstract static class Sort extends RecordComparator {
    /** Takes the generated class and its layout. */
    protected Sort(Class<? extends WritableComparable<?>> keyClass, Layout<?> layout) {
      super(keyClass, layout);
    }

    @Override
    public final int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
      if (Header.isShortRecord(a, aAt, aLength, tag)
          && Header.isShortRecord(b, bAt, bLength, tag)) {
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
      return cast(a).compareRecords(cast(b));
    }
  }

  /** The base of each generated {@code GroupComparator}: the order of the groups. */
  public abstract static class Group extends RecordComparator {
    /** Takes the generated class and its layout. */
    protected Group(Class<? extends WritableComparable<?>> keyClass, Layout<?> layout) {
      super(keyClass, layout);
    }

    @Override
    public final int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
      if (Header.isShortRecord(a, aAt, aLength, tag)
          && Header.isShortRecord(b, bAt, bLength, tag)) {
        int header = Header.SHORT_SIZE;
        int aGroup = Header.shortGroupLength(a, aAt);
        int bGroup = Header.shortGroupLength(b, bAt);
        if (aGroup <= aLength - header && bGroup <= bLength - header) {
          return Words.compare(a, aAt + header, aGroup, b, bAt + header, bGroup);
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
      return cast(a).compareGroups(cast(b));
    }
  }
}
