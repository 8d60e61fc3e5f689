package com.example.job;

import com.example.orders.Order;
import com.example.orders.OrderLines;
import dev.keysmith.WritableBean;

/** An order line and its place in the order. It holds a bean that may be in another module. */
@WritableBean
public final class Ranked {
  final Order order;
  final int rank;

  Ranked(Order order, int rank) {
    this.order = order;
    this.rank = rank;
  }

  @Override
  public String toString() {
    return OrderLines.format(order) + "\t" + rank;
  }
}
