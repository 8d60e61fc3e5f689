package dev.keysmith.tests.evolution;

import dev.keysmith.Upgrade;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;

@WritableBean
record Item(String title, BigDecimal price) {
  @Upgrade
  static Item from(ItemV1 old) {
    return new Item(old.name(), BigDecimal.valueOf(old.cents(), 2));
  }
}
