package dev.keysmith.sort.total;

import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.io.KeyType;
import dev.keysmith.layout.Layout;
import java.util.Arrays;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;

/**
 * The job's order, in which keys that must share a reducer are level. It compares marks: the part
 * of a key that decides its range. That is the partition properties' bytes, or the whole record if
 * the job has comparators of its own.
 */
final class RangeOrder {
  private final Layout<?> layout;
  private final RawComparator<?> sorting;
  private final RawComparator<?> grouping;
  private final boolean declared;

  RangeOrder(JobConf conf) {
    KeyType key = KeyType.of(conf.getMapOutputKeyClass());
    layout = key.layout();
    sorting = conf.getOutputKeyComparator();
    grouping = conf.getOutputValueGroupingComparator();
    declared = key.isOrderedAsDeclared(sorting, grouping);
    if (layout.hasPartitionBy() && !(declared && layout.partitionPropertiesLead())) {
      throw new IllegalStateException(
          String.format(
              "totalOrder() gives each reducer one range of keys, and no range keeps the @PartitionBy properties of %s together unless they come first in its declared order and the job has no comparator of its own. Rank them first, or remove @PartitionBy.",
              layout.type().getSimpleName()));
    }
  }

  @Override
  public String toString() {
    return sorting.getClass().getName() + " and " + grouping.getClass().getName();
  }

  int markStart(byte[] record, int at) {
    return declared ? at + Header.size(record, at) : at;
  }

  int markLength(byte[] record, int at) {
    return declared
        ? layout.prefixLength(layout.partitionSpan(), record, at)
        : Header.size(record, at) + Header.payloadLength(record, at);
  }

  byte[] mark(BeanWritable<?> key) {
    byte[] record = KeyType.bytes(key);
    int from = markStart(record, KeyType.start(key));
    return Arrays.copyOfRange(record, from, from + markLength(record, KeyType.start(key)));
  }

  int compare(byte[] mark, byte[] other) {
    return compare(mark, 0, mark.length, other);
  }

  int compare(byte[] mark, int at, int length, byte[] other) {
    return declared
        ? Words.compare(mark, at, length, other, 0, other.length)
        : compareAsTheUserDoes(mark, at, length, other);
  }

  /**
   * A grouping comparator only has to tell equal from unequal, so the direction is the sort's. A
   * comparator that deserializes is not thread-safe.
   */
  private synchronized int compareAsTheUserDoes(byte[] mark, int at, int length, byte[] other) {
    return grouping.compare(mark, at, length, other, 0, other.length) == 0
        ? 0
        : sorting.compare(mark, at, length, other, 0, other.length);
  }
}
