package dev.keysmith.tests.jobs;

import dev.keysmith.GroupBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;

/** {@link Order} after a change to its layout. */
@WritableBean
public record OrderV2(
    @GroupBy String orderId, String productId, @SortDesc BigDecimal price, String currency) {}
