package dev.keysmith.tests.jobs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** The same for the {@code mapred} API, which never refills the key: the row is the value too. */
final class OldApi {
  private OldApi() {}

  static class ParseOrders extends MapReduceBase
      implements Mapper<LongWritable, Text, OrderWritable, OrderWritable> {
    private final OrderWritable key = new OrderWritable();

    @Override
    public void map(
        LongWritable offset,
        Text line,
        OutputCollector<OrderWritable, OrderWritable> output,
        Reporter reporter)
        throws IOException {
      key.set(Order.parse(line));
      output.collect(key, key);
    }
  }

  static class JoinRows extends MapReduceBase
      implements Reducer<OrderWritable, OrderWritable, String, NullWritable> {
    @Override
    public void reduce(
        OrderWritable key,
        Iterator<OrderWritable> values,
        OutputCollector<String, NullWritable> output,
        Reporter reporter)
        throws IOException {
      List<Order> rows = new ArrayList<>();
      values.forEachRemaining(value -> rows.add(value.get()));
      output.collect(Orders.line(rows), NullWritable.get());
    }
  }

  /** A combiner that passes on only the first row of each call. */
  static class KeepFirst extends MapReduceBase
      implements Reducer<OrderWritable, OrderWritable, OrderWritable, OrderWritable> {
    @Override
    public void reduce(
        OrderWritable key,
        Iterator<OrderWritable> values,
        OutputCollector<OrderWritable, OrderWritable> output,
        Reporter reporter)
        throws IOException {
      output.collect(key, values.next());
    }
  }
}
