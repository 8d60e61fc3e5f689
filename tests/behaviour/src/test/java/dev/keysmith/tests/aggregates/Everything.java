package dev.keysmith.tests.aggregates;

import dev.keysmith.GroupBy;
import dev.keysmith.IgnoreCase;
import dev.keysmith.Max;
import dev.keysmith.Min;
import dev.keysmith.SortAsc;
import dev.keysmith.SortDesc;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Each type that can be summed, and extremes with and without a part in the tail. */
@WritableBean
record Everything(
    @Min BigDecimal cheapest,
    @GroupBy @IgnoreCase String name,
    @GroupBy @SortDesc int shard,
    @Sum int anInt,
    @Sum Integer boxedInt,
    @Sum long aLong,
    @Sum Long boxedLong,
    @Sum float aFloat,
    @Sum Float boxedFloat,
    @Sum double aDouble,
    @Sum Double boxedDouble,
    @Sum BigInteger whole,
    @Sum BigDecimal decimal,
    @Sum Duration time,
    @Min byte lowest,
    @Max String last,
    @Min Optional<String> first,
    @Max Offer best) {
  @WritableBean
  record Offer(List<BigDecimal> fees, @SortAsc BigDecimal price) {}
}
