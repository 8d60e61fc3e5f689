package dev.keysmith.sort.total;

import dev.keysmith.hadoop.plan.KeyOrder;
import dev.keysmith.sort.range.RangeOrder;

/** Has the ranges follow a job's comparators. */
final class JobOrder implements RangeOrder.UsersOrder {
  private final KeyOrder order;

  private JobOrder(KeyOrder order) {
    this.order = order;
  }

  static RangeOrder of(KeyOrder order) {
    return new RangeOrder(order.key.layout(), order.isDeclared() ? null : new JobOrder(order));
  }

  /**
   * A grouping comparator only has to say whether two keys share a group, so the sort comparator
   * says which comes first. A comparator that deserializes is not thread-safe.
   */
  @Override
  public synchronized int compare(byte[] record, int at, int length, byte[] other) {
    return order.grouping.compare(record, at, length, other, 0, other.length) == 0
        ? 0
        : order.sorting.compare(record, at, length, other, 0, other.length);
  }
}
