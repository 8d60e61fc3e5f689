package dev.keysmith.benchmarks.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keysmith.benchmarks.rows.Order;
import dev.keysmith.benchmarks.rows.OrderWritable;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Decodes every line of an order, and writes the first two, each with the order's total. */
@SuppressWarnings("NullAway.Init") // Hadoop calls setup first.
final class DecodingReducer extends Reducer<Object, NullWritable, Text, NullWritable> {
  private final List<Order> top = new ArrayList<>();
  private final Text text = new Text();
  private TaskSetup setup;

  @Override
  protected void setup(Context context) throws IOException {
    setup = new TaskSetup(context.getConfiguration());
  }

  @Override
  protected void reduce(Object key, Iterable<NullWritable> values, Context context)
      throws IOException, InterruptedException {
    top.clear();
    BigDecimal total = BigDecimal.ZERO;
    if (key instanceof OrderWritable generated) {
      for (Order order : generated.rows(values)) {
        total = add(order, total);
      }
    } else {
      for (NullWritable unused : values) {
        total = add((Order) setup.keys.get(key), total);
      }
    }
    for (Order order : top) {
      text.set(setup.line.print(order).append(total).toString().getBytes(UTF_8));
      context.write(text, NullWritable.get());
    }
  }

  private BigDecimal add(Order order, BigDecimal total) {
    if (top.size() < 2) {
      top.add(order);
    }
    return total.add(order.price());
  }
}
