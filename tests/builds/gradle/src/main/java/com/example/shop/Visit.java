package com.example.shop;

import dev.keysmith.GroupBy;
import dev.keysmith.WritableBean;

/** Only their names tell the constructor's two strings apart. */
@WritableBean
public final class Visit extends Paid {
  @GroupBy final String shop;
  final String customer;

  public Visit(String customer, String shop, Money fee) {
    super(fee);
    this.shop = shop;
    this.customer = customer;
  }
}
