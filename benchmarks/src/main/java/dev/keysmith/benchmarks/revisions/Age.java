package dev.keysmith.benchmarks.revisions;

import dev.keysmith.GroupBy;
import dev.keysmith.Since;
import dev.keysmith.SortDesc;
import dev.keysmith.Upgrade;
import dev.keysmith.WritableBean;
import dev.keysmith.benchmarks.rows.Order;
import dev.keysmith.benchmarks.rows.OrderWritable;
import dev.keysmith.io.BeanWritable;
import java.math.BigDecimal;

/** How the records that are read were stored. */
public enum Age {
  /** By the class that reads them, which has a history. */
  CURRENT,
  /** By the class that reads them, which never changed. */
  UNCHANGED,
  /** Before a property was added. */
  SINCE,
  /** By a former bean. */
  UPGRADE;

  @WritableBean(name = "CentsOrderWritable")
  record CentsOrder(@GroupBy String orderId, String productId, @SortDesc long cents) {}

  @WritableBean(name = "CountedOrderWritable")
  record CountedOrder(
      @GroupBy String orderId, String productId, @SortDesc BigDecimal price, @Since(2) int count) {
    @Upgrade
    static CountedOrder from(CentsOrder old) {
      return new CountedOrder(
          old.orderId(), old.productId(), BigDecimal.valueOf(old.cents(), 2), 0);
    }
  }

  BeanWritable<?> stored(Order order) {
    String id = order.orderId();
    BigDecimal price = order.price();
    return switch (this) {
      case CURRENT -> new CountedOrderWritable(new CountedOrder(id, order.productId(), price, 0));
      case UNCHANGED, SINCE -> new OrderWritable(order);
      case UPGRADE ->
          new CentsOrderWritable(
              new CentsOrder(id, order.productId(), price.movePointRight(2).longValueExact()));
    };
  }

  BeanWritable<?> reader() {
    return this == UNCHANGED ? new OrderWritable() : new CountedOrderWritable();
  }
}
