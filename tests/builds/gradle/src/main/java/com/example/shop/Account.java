package com.example.shop;

import dev.keysmith.GroupBy;
import dev.keysmith.Via;

/** A concrete superclass of a bean, and no bean itself. */
public class Account {
  @GroupBy String owner;

  @Via(MoneyAdapter.class)
  Money balance;
}
