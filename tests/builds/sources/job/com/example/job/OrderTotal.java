package com.example.job;

import com.example.orders.Order;
import com.example.orders.OrderLines;
import dev.keysmith.GroupBy;
import dev.keysmith.Max;
import dev.keysmith.Min;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import java.io.IOException;
import java.math.BigDecimal;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** An order's aggregates. Its lines sort dearest first, so the least of them is the dearest. */
@WritableBean
public final class OrderTotal {
  @GroupBy final String orderId;
  @Sum final long lines;
  @Sum final BigDecimal total;
  @Max final String lastProduct;
  @Min final Order dearest;

  OrderTotal(String orderId, long lines, BigDecimal total, String lastProduct, Order dearest) {
    this.orderId = orderId;
    this.lines = lines;
    this.total = total;
    this.lastProduct = lastProduct;
    this.dearest = dearest;
  }

  static final class Parse extends Mapper<LongWritable, Text, OrderTotalWritable, NullWritable> {
    private final OrderTotalWritable key = new OrderTotalWritable();

    @Override
    protected void map(LongWritable offset, Text text, Context context)
        throws IOException, InterruptedException {
      Order line = OrderLines.parse(text.toString());
      key.set(new OrderTotal(line.orderId(), 1, line.price(), line.productId(), line));
      context.write(key, NullWritable.get());
    }
  }
}
