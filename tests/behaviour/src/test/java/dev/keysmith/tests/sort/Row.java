package dev.keysmith.tests.sort;

import dev.keysmith.GroupBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;
import java.util.Comparator;

/** A key with a group, a descending order, a tie-break, and a tail for the price's scale. */
@WritableBean
public record Row(@GroupBy String group, @SortDesc BigDecimal price, long serial) {
  /** The declared order, but for the scale, written without Keysmith. */
  static final Comparator<Row> ORDER =
      Comparator.comparing(Row::group)
          .thenComparing(Row::price, Comparator.reverseOrder())
          .thenComparingLong(Row::serial);
}
