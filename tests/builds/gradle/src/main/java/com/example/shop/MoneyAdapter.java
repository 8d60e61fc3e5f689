package com.example.shop;

import dev.keysmith.Adapter;

public final class MoneyAdapter implements Adapter<Money, Long> {
  @Override
  public Long store(Money money) {
    return Long.valueOf(money.cents());
  }

  @Override
  public Money load(Long cents) {
    return new Money(cents.intValue());
  }
}
