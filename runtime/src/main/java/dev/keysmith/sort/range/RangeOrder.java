package dev.keysmith.sort.range;

import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import dev.keysmith.layout.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The job's order of marks, in which keys that must share a reducer compare as 0. */
public final class RangeOrder {
  /** The order of a job that has comparators of its own. */
  public interface UsersOrder {
    /** Compares the record in a range of an array with a whole one. It is 0 within a group. */
    int compare(byte[] record, int at, int length, byte[] other);
  }

  private final Layout<?> layout;
  private final @Nullable UsersOrder usersOrder;

  /** Whether marks sort as their bytes do, so that a prefix can stand for one. */
  final boolean byBytes;

  /**
   * Takes null for the declared order.
   *
   * @throws IllegalStateException if no range could keep the partition properties together
   */
  public RangeOrder(Layout<?> layout, @Nullable UsersOrder usersOrder) {
    this.layout = layout;
    this.usersOrder = usersOrder;
    byBytes = usersOrder == null;
    if (layout.hasPartitionBy() && !(byBytes && layout.partitionPropertiesLead())) {
      throw new IllegalStateException(
          String.format(
              "totalOrder() gives each reducer one range of keys, and no range keeps the @PartitionBy properties of %s together unless they come first in its declared order and the job has no comparator of its own. Rank them first, or remove @PartitionBy.",
              layout.type().getSimpleName()));
    }
  }

  byte[] markOf(byte[] key, int at) {
    int payload = at + Header.size(key, at);
    return byBytes
        ? Arrays.copyOfRange(
            key, payload, payload + layout.prefixLength(layout.partitionSpan(), key, at))
        : Arrays.copyOfRange(key, at, payload + Header.payloadLength(key, at));
  }

  int compare(byte[] mark, byte[] other) {
    return usersOrder == null
        ? Words.compare(mark, 0, mark.length, other, 0, other.length)
        : usersOrder.compare(mark, 0, mark.length, other);
  }

  /** The shortest boundary that is above one mark and not above the next. */
  byte[] boundaryBetween(byte[] mark, byte[] next) {
    return byBytes ? Arrays.copyOf(next, sharedLength(mark, next) + 1) : next;
  }

  /**
   * Whether a key comes before a boundary. No mark is a prefix of another, so the key's bytes after
   * its mark never decide, and the end of the mark need not be found.
   */
  boolean isBelow(byte[] key, int at, byte[] boundary) {
    int header = Header.size(key, at);
    int payload = Header.payloadLength(key, at);
    return usersOrder == null
        ? Words.compare(key, at + header, payload, boundary, 0, boundary.length) < 0
        : usersOrder.compare(key, at, header + payload, boundary) < 0;
  }

  /** How many first bytes two marks or boundaries have in common. */
  public static int sharedLength(byte[] a, byte[] b) {
    int length = 0;
    while (length < a.length && length < b.length && a[length] == b[length]) {
      length++;
    }
    return length;
  }
}
