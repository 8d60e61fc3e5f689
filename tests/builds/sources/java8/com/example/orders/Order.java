package com.example.orders;

import dev.keysmith.GroupBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;

/** Takes the record's place in builds for Java 8. */
@WritableBean
public final class Order {
  @GroupBy private final String orderId;
  private final String productId;
  @SortDesc private final BigDecimal price;

  public Order(String orderId, String productId, BigDecimal price) {
    this.orderId = orderId;
    this.productId = productId;
    this.price = price;
  }

  public String orderId() {
    return orderId;
  }

  public String productId() {
    return productId;
  }

  public BigDecimal price() {
    return price;
  }
}
