package dev.keysmith.tests.migration;

import dev.keysmith.GroupBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;

@WritableBean
record Order(@GroupBy String orderId, String productId, @SortDesc BigDecimal price) {}
