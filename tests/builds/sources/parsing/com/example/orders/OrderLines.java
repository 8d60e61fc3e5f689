package com.example.orders;

import java.math.BigDecimal;

/** Orders as tab-separated text. */
public final class OrderLines {
  private OrderLines() {}

  public static Order parse(String line) {
    String[] fields = line.split("\t", -1);
    return new Order(fields[0], fields[1], new BigDecimal(fields[2]));
  }

  public static String format(Order order) {
    return order.orderId() + "\t" + order.productId() + "\t" + order.price();
  }
}
