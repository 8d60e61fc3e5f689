package com.example.orders;

import dev.keysmith.GroupBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;

@WritableBean
public record Order(@GroupBy String orderId, String productId, @SortDesc BigDecimal price) {}
