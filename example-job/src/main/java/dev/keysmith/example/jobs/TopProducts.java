package dev.keysmith.example.jobs;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Finds the dearest products of each order. */
@SuppressWarnings("SameNameButDifferent") // Hadoop's mappers and reducers each have a Context.
public final class TopProducts {
  private TopProducts() {}

  /**
   * Sets up a job that already has its paths and its number of reducers.
   *
   * @param top how many rows of each order to keep
   * @param withTies whether to keep also the rows that are as dear as the last of those
   * @param sorted whether the part files, in name order, must be sorted as a whole
   */
  public static void configure(Job job, int top, boolean withTies, boolean sorted)
      throws IOException {
    job.setMapperClass(OrderMapper.class);
    job.setReducerClass(OrderReducer.class);
    job.setInputFormatClass(dev.keysmith.example.input.Tables.Orders.class);
    KeysmithJob keysmith = Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    if (withTies) {
      keysmith.topWithTies(top);
    } else {
      keysmith.top(top);
    }
    if (sorted) {
      keysmith.totalOrder();
    }
  }

  static final class OrderMapper extends Mapper<Object, Order, OrderWritable, NullWritable> {
    private final OrderWritable key = new OrderWritable();

    @Override
    protected void map(Object unused, Order order, Context context)
        throws IOException, InterruptedException {
      context.write(key.set(order), NullWritable.get());
    }
  }

  static final class OrderReducer
      extends Reducer<OrderWritable, NullWritable, OrderWritable, NullWritable> {
    @Override
    protected void reduce(OrderWritable key, Iterable<NullWritable> rows, Context context)
        throws IOException, InterruptedException {
      // One call for each order. The key becomes each of its top rows in turn, dearest first.
      for (NullWritable row : rows) {
        context.write(key, row);
      }
    }
  }
}
