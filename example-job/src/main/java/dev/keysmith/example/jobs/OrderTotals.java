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
import org.apache.hadoop.mapreduce.Reducer;

/** Finds each order's number of lines, its total and its dearest product. */
@SuppressWarnings("SameNameButDifferent") // Hadoop's mappers and reducers each have a Context.
public final class OrderTotals {
  /** The mapper writes one for each line, and Keysmith merges those of an order into one. */
  @WritableBean(name = "OrderTotalWritable")
  public record Total(
      @GroupBy String orderId, @Sum long lines, @Sum BigDecimal amount, @Max Product dearest) {}

  /** The greatest is the dearest; of two with one price, the one whose id comes first. */
  @WritableBean
  public record Product(@SortAsc BigDecimal price, @SortDesc String id) {}

  /** A line of output. A {@link Total} would print its product as one column, in braces. */
  @WritableBean(name = "OrderColumnsWritable")
  public record Columns(
      String orderId, long lines, BigDecimal amount, String productId, BigDecimal price) {}

  private OrderTotals() {}

  /**
   * Sets up a job that already has its paths and its number of reducers.
   *
   * @param sorted whether the part files, in name order, must be sorted as a whole
   */
  public static void configure(Job job, boolean sorted) throws IOException {
    job.setMapperClass(LineMapper.class);
    job.setReducerClass(ColumnPrinter.class);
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

  /** Only lays the output out: each key already holds its order's totals. */
  static final class ColumnPrinter
      extends Reducer<OrderTotalWritable, NullWritable, OrderColumnsWritable, NullWritable> {
    private final OrderColumnsWritable columns = new OrderColumnsWritable();

    @Override
    protected void reduce(OrderTotalWritable key, Iterable<NullWritable> unused, Context context)
        throws IOException, InterruptedException {
      Total total = key.get();
      Product dearest = total.dearest();
      columns.set(
          new Columns(
              total.orderId(), total.lines(), total.amount(), dearest.id(), dearest.price()));
      context.write(columns, NullWritable.get());
    }
  }
}
