package dev.keysmith.sort.total;

import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import dev.keysmith.hadoop.plan.KeyOrder;
import dev.keysmith.layout.Layout;
import java.util.Arrays;

/** The job's order of marks, in which keys that must share a reducer compare as 0. */
final class RangeOrder {
  private final KeyOrder order;
  private final Layout<?> layout;

  /** Whether marks sort as their bytes do, so that a prefix can stand for one. */
  final boolean byBytes;

  RangeOrder(KeyOrder order) {
    this.order = order;
    layout = order.key.layout();
    byBytes = order.isDeclared();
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
    return byBytes
        ? Words.compare(mark, 0, mark.length, other, 0, other.length)
        : compareAsTheUserDoes(mark, 0, mark.length, other);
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
    return byBytes
        ? Words.compare(key, at + header, payload, boundary, 0, boundary.length) < 0
        : compareAsTheUserDoes(key, at, header + payload, boundary) < 0;
  }

  static int sharedLength(byte[] a, byte[] b) {
    int length = 0;
    while (length < a.length && length < b.length && a[length] == b[length]) {
      length++;
    }
    return length;
  }

  /**
   * A grouping comparator only has to say whether two keys share a group, so the sort comparator
   * says which comes first. A comparator that deserializes is not thread-safe.
   */
  private synchronized int compareAsTheUserDoes(byte[] mark, int at, int length, byte[] other) {
    return order.grouping.compare(mark, at, length, other, 0, other.length) == 0
        ? 0
        : order.sorting.compare(mark, at, length, other, 0, other.length);
  }
}
