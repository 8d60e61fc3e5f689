package dev.keysmith.spark;

import dev.keysmith.GroupBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;

/** Not Serializable, so a test fails if Spark is ever handed one to send. */
@WritableBean
record Sale(int number, @GroupBy String shop, @SortDesc BigDecimal price, String note) {
  /** Few of these can be added without rounding. */
  double tax() {
    return price.doubleValue() * 0.19;
  }

  /** Tells sales apart without the bulk of their notes. */
  String line() {
    return shop + " " + price + " " + number + " " + note.length() + " " + note.hashCode();
  }
}
