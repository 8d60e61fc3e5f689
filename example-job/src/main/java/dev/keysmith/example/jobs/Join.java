package dev.keysmith.example.jobs;

import dev.keysmith.GroupBy;
import dev.keysmith.SortAsc;
import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.math.BigDecimal;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Gives each order line its product's name. The product sorts first, so nothing is buffered. */
@SuppressWarnings("SameNameButDifferent") // Hadoop's mappers and reducers each have a Context.
public final class Join {
  /** A row of either table. A reducer gets all rows of one product together. */
  @WritableBean
  public record Joined(@GroupBy String productId, @SortAsc Side side) {}

  /** Sides sort in the order of {@code subtypes}, so a product comes before its sales. */
  @WritableBean(subtypes = {Product.class, Sale.class})
  public sealed interface Side {}

  @WritableBean
  public record Product(String name) implements Side {}

  @WritableBean
  public record Sale(String orderId, BigDecimal price) implements Side {}

  /** A line of the output. A missing name is null, which is written as {@code \N}. */
  @WritableBean
  public record Result(String productId, String name, String orderId, BigDecimal price) {}

  /** Counts the order lines that are written without a name. */
  public enum Unmatched {
    ORDER_LINES
  }

  private Join() {}

  public static void configure(Job job) {
    job.setMapperClass(JoinMapper.class);
    job.setReducerClass(JoinReducer.class);
    job.setInputFormatClass(dev.keysmith.example.input.Tables.ProductsAndSales.class);
    Keysmith.configure(job, Join_JoinedWritable.class, NullWritable.class);
  }

  static final class JoinMapper extends Mapper<Object, Joined, Join_JoinedWritable, NullWritable> {
    private final Join_JoinedWritable key = new Join_JoinedWritable();

    @Override
    protected void map(Object unused, Joined row, Context context)
        throws IOException, InterruptedException {
      context.write(key.set(row), NullWritable.get());
    }
  }

  static final class JoinReducer
      extends Reducer<Join_JoinedWritable, NullWritable, Join_ResultWritable, NullWritable> {
    private final Join_ResultWritable result = new Join_ResultWritable();

    @Override
    @SuppressWarnings("NullAway") // Result.name has no @Nullable, which would need a library.
    protected void reduce(Join_JoinedWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      String name = null;
      for (Joined row : key.rows(values)) {
        if (row.side() instanceof Product product) {
          if (name != null && !name.equals(product.name())) {
            throw new IOException(
                "Product %s has two names: \"%s\" and \"%s\"."
                    .formatted(row.productId(), name, product.name()));
          }
          name = product.name();
        } else if (row.side() instanceof Sale sale) {
          if (name == null) {
            context.getCounter(Unmatched.ORDER_LINES).increment(1);
          }
          result.set(new Result(row.productId(), name, sale.orderId(), sale.price()));
          context.write(result, NullWritable.get());
        }
      }
    }
  }
}
