package dev.keysmith.spark;

import dev.keysmith.GroupBy;
import dev.keysmith.Max;
import dev.keysmith.Min;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;

/** A shop's sales, added up. */
@WritableBean
record Takings(
    @GroupBy String shop,
    @Sum long sales,
    @Sum BigDecimal revenue,
    @Sum double tax,
    @Min int firstNumber,
    @Max String note) {
  static Takings of(Sale sale) {
    return new Takings(sale.shop(), 1, sale.price(), sale.tax(), sale.number(), sale.note());
  }

  String line() {
    return "%s %d %s %s %d %d".formatted(shop, sales, revenue, tax, firstNumber, note.hashCode());
  }
}
