package dev.keysmith.benchmarks.spark;

import dev.keysmith.GroupBy;
import dev.keysmith.Max;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import dev.keysmith.benchmarks.rows.FieldWriter;
import dev.keysmith.benchmarks.rows.Order;
import dev.keysmith.benchmarks.rows.Row;
import java.io.IOException;

/** What an order's lines come to. */
@WritableBean
record OrderTotal(@GroupBy String orderId, @Sum long cents, @Sum long lines, @Max long dearest)
    implements Row.Key {
  static OrderTotal of(Order line) {
    long cents = OrderInCents.centsOf(line);
    return new OrderTotal(line.orderId(), cents, 1, cents);
  }

  @Override
  public void write(FieldWriter out) throws IOException {
    out.putString(orderId);
    out.putLong(cents);
    out.putLong(lines);
    out.putLong(dearest);
  }

  @Override
  public Row changed() {
    return new OrderTotal(orderId, cents + 1, lines, dearest);
  }

  @Override
  public int groupHash() {
    return orderId.hashCode();
  }

  @Override
  public int compareGroups(Key other) {
    return orderId.compareTo(((OrderTotal) other).orderId);
  }

  @Override
  public int compareInGroup(Key other) {
    return 0;
  }
}
