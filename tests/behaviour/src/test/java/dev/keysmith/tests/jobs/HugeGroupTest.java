package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One group of ten million rows, in a JVM with a 256 MiB heap and Hadoop's default buffers. */
@Tag("slow")
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each inherit a Context.
class HugeGroupTest extends LocalJobs {
  private static final int ROWS = 10_000_000;

  @ParameterizedTest(name = "{0}, sorter {1}")
  @CsvSource({
    "top, true, 2 rows from 9999999 to 9999998",
    "top, false, 2 rows from 9999999 to 9999998",
    "ties, true, 10000000 rows from 7 to 7",
    "ties, false, 10000000 rows from 7 to 7",
    "all, true, 10000000 rows from 9999999 to 0"
  })
  void runsInASmallHeap(String rows, String sorter, String expected) throws Exception {
    assertThat(OtherJvm.run("-Xmx256m", HugeGroupTest.class, folder, rows, sorter))
        .contains("[" + expected + "]");
  }

  public static void main(String[] args) throws Exception {
    HugeGroupTest test = new HugeGroupTest();
    test.folder = Path.of(args[0]);
    Job job = test.job(List.of(args[1]), 1, 1);
    job.getConfiguration().setInt("mapreduce.task.io.sort.mb", 100);
    job.getConfiguration().set("keysmith.sorter.enabled", args[2]);
    job.setMapperClass(OneOrder.class);
    job.setReducerClass(Summarize.class);
    KeysmithJob keysmith = Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    switch (args[1]) {
      case "top" -> keysmith.top(2);
      case "ties" -> keysmith.topWithTies(2);
      default -> {}
    }
    System.out.println(run(job).lines());
  }

  /** All the rows tie, or each beats the one before: the two worst cases for the filter. */
  static class OneOrder extends Mapper<LongWritable, Text, OrderWritable, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      boolean tied = line.toString().equals("ties");
      OrderWritable key = new OrderWritable();
      for (int i = 0; i < ROWS; i++) {
        key.set(new Order("the order", "product " + i, BigDecimal.valueOf(tied ? 7 : i)));
        context.write(key, NullWritable.get());
      }
    }
  }

  static class Summarize extends Reducer<OrderWritable, NullWritable, String, NullWritable> {
    @Override
    protected void reduce(OrderWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      BigDecimal first = key.getPrice();
      BigDecimal last = null;
      long count = 0;
      for (Order order : key.rows(values)) {
        last = order.price();
        count++;
      }
      context.write(count + " rows from " + first + " to " + last, NullWritable.get());
    }
  }
}
