package com.example.spark;

import dev.keysmith.GroupBy;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;

/** What an order's lines come to. */
@WritableBean
public final class Revenue {
  @GroupBy String orderId;
  @Sum BigDecimal amount;
  @Sum long lines;

  Revenue(String orderId, BigDecimal amount, long lines) {
    this.orderId = orderId;
    this.amount = amount;
    this.lines = lines;
  }
}
