package dev.keysmith.example.jobs;

import dev.keysmith.GroupBy;
import dev.keysmith.Max;
import dev.keysmith.SortAsc;
import dev.keysmith.SortDesc;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import java.io.IOException;
import java.math.BigDecimal;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * Finds each order's number of lines, its total and its dearest product. It needs no reducer:
 * Hadoop's default one writes what Keysmith has merged.
 */
public final class OrderTotals {
  /** The mapper writes one for each line, and Keysmith merges those of an order into one. */
  @WritableBean(name = "OrderTotalWritable")
  public record Total(
      @GroupBy String orderId, @Sum long lines, @Sum BigDecimal amount, @Max Product dearest) {}

  /** The greatest is the dearest; of two with one price, the one whose id comes first. */
  @WritableBean
  public record Product(@SortAsc BigDecimal price, @SortDesc String id) {}

  private OrderTotals() {}

  /**
   * Sets up a job that already has its paths and its number of reducers.
   *
   * @param sorted whether the part files, in name order, must be sorted as a whole
   */
  public static void configure(Job job, boolean sorted) throws IOException {
    job.setMapperClass(LineMapper.class);
    job.setInputFormatClass(dev.keysmith.example.input.Tables.Orders.class);
    KeysmithJob keysmith = Keysmith.configure(job, OrderTotalWritable.class, NullWritable.class);
    if (sorted) {
      keysmith.totalOrder();
    }
  }

  static final class LineMapper extends Mapper<Object, Order, OrderTotalWritable, NullWritable> {
    private final OrderTotalWritable key = new OrderTotalWritable();

    @Override
    protected void map(Object unused, Order line, Context context)
        throws IOException, InterruptedException {
      Product product = new Product(line.price(), line.productId());
      key.set(new Total(line.orderId(), 1, line.price(), product));
      context.write(key, NullWritable.get());
    }
  }
}
