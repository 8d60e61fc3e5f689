package com.example.shop;

import dev.keysmith.Via;

/** No bean itself, but part of the layout of one. */
public abstract class Paid {
  @Via(MoneyAdapter.class)
  private final Money fee;

  Paid(Money fee) {
    this.fee = fee;
  }

  public Money getFee() {
    return fee;
  }
}
