package dev.keysmith.tests.jobs;

import dev.keysmith.io.BeanWritable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Mappers and reducers of the {@code mapreduce} API that several tests share. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each inherit a Context.
final class NewApi {
  private NewApi() {}

  static class ParseOrders extends Mapper<LongWritable, Text, OrderWritable, NullWritable> {
    private final OrderWritable key = new OrderWritable();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(key.set(Order.parse(line)), NullWritable.get());
    }
  }

  /** Writes a line for each call. It keeps the rows until the group ends. */
  static class JoinRows extends Reducer<BeanWritable<?>, NullWritable, String, NullWritable> {
    @Override
    protected void reduce(BeanWritable<?> key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      List<Object> rows = new ArrayList<>();
      key.rows(values).forEach(rows::add);
      context.write(Orders.line(rows), NullWritable.get());
    }
  }

  /** Sends each row as its own value too, as text. */
  static class ParseWithValues extends Mapper<LongWritable, Text, OrderWritable, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new OrderWritable(Order.parse(line)), line);
    }
  }

  /** Writes the values of each call as one. It can be a combiner too. */
  static class JoinValues extends Reducer<OrderWritable, Object, OrderWritable, Text> {
    @Override
    protected void reduce(OrderWritable key, Iterable<Object> values, Context context)
        throws IOException, InterruptedException {
      OrderWritable first = key.copy();
      List<String> texts = new ArrayList<>();
      values.forEach(value -> texts.add(value.toString()));
      context.write(first, new Text(Orders.line(texts)));
    }
  }

  /** Takes the values out of what {@link JoinValues} wrote. */
  static List<String> values(List<String> lines) {
    return lines.stream().map(line -> line.substring(line.lastIndexOf('\t') + 1)).toList();
  }
}
