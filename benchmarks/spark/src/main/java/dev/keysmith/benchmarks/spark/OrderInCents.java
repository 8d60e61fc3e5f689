package dev.keysmith.benchmarks.spark;

import dev.keysmith.benchmarks.rows.FieldReader;
import dev.keysmith.benchmarks.rows.FieldWriter;
import dev.keysmith.benchmarks.rows.Order;
import dev.keysmith.benchmarks.rows.Row;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.IOException;

/**
 * The peers' key for an order, which spares them a {@code BigDecimal}. Other beans serve as they
 * are.
 */
record OrderInCents(String orderId, long cents, String productId) implements Row.Key {
  static OrderInCents of(Order order) {
    return new OrderInCents(order.orderId(), centsOf(order), order.productId());
  }

  static long centsOf(Order order) {
    return order.price().scaleByPowerOfTen(2).longValueExact();
  }

  /** Reads the peers' key for a shape. */
  static Row.Key readKey(Shape shape, FieldReader in) throws IOException {
    return shape == Shape.ORDER
        ? new OrderInCents(in.nextString(), in.nextLong(), in.nextString())
        : (Row.Key) shape.read(in);
  }

  @Override
  public void write(FieldWriter out) throws IOException {
    out.putString(orderId);
    out.putLong(cents);
    out.putString(productId);
  }

  @Override
  public Row changed() {
    return new OrderInCents(orderId, cents + 1, productId);
  }

  @Override
  public int groupHash() {
    return orderId.hashCode();
  }

  @Override
  public int compareGroups(Key other) {
    return orderId.compareTo(((OrderInCents) other).orderId);
  }

  @Override
  public int compareInGroup(Key other) {
    return Long.compare(((OrderInCents) other).cents, cents);
  }
}
