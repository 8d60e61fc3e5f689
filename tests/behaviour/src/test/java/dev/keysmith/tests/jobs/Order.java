package dev.keysmith.tests.jobs;

import dev.keysmith.GroupBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;

/** An order line. As text, it is its three properties with spaces between them. */
@WritableBean
public record Order(@GroupBy String orderId, String productId, @SortDesc BigDecimal price) {
  static Order parse(Object line) {
    String[] columns = line.toString().split(" ", -1);
    return new Order(columns[0], columns[1], new BigDecimal(columns[2]));
  }

  @Override
  public String toString() {
    return orderId + " " + productId + " " + price;
  }
}
