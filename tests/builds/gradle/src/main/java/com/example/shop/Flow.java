package com.example.shop;

import dev.keysmith.SortAsc;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;

/** Its computed key stands before a field, a place that its class file does not keep. */
@WritableBean
public class Flow extends Account {
  @SortDesc(rank = 1)
  long total() {
    return up + down;
  }

  @SortAsc(rank = 2)
  long time;

  long up;
  long down;
}
