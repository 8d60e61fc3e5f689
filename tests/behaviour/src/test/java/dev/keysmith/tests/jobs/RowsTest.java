package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Test;

/** Walking a group's rows is right or loud. */
class RowsTest extends LocalJobs {
  /** Writes what each way of walking gave, or the start of its error. */
  static class Walk extends Reducer<OrderWritable, NullWritable, String, NullWritable> {
    @Override
    protected void reduce(OrderWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      List<Object> seen = new ArrayList<>();
      Iterable<Order> rows = key.rows(values);
      try {
        switch (key.getOrderId()) {
          case "again" -> {
            rows.forEach(seen::add);
            rows.forEach(seen::add);
          }
          case "anew" -> {
            rows.forEach(seen::add);
            key.rows(values).forEach(seen::add);
          }
          case "anew-midway" -> {
            seen.add(rows.iterator().next());
            key.rows(values).forEach(seen::add);
          }
          case "after-values" -> {
            values.forEach(value -> seen.add(key.get()));
            rows.forEach(seen::add);
          }
          case "copy" -> key.copy().rows(values).forEach(seen::add);
          default -> seen.add(rows.iterator().next());
        }
      } catch (IllegalStateException e) {
        seen.add(e.getMessage());
      }
      context.write(Orders.line(seen), NullWritable.get());
    }
  }

  @Test
  void aSecondPassThrows() throws Exception {
    assertThat(walk("after-values", "again", "anew", "anew-midway"))
        .map(line -> line.substring(0, line.indexOf(",The rows of a group can be walked once")))
        .containsExactly(
            "after-values y 2,after-values x 1",
            "again y 2,again x 1",
            "anew y 2,anew x 1",
            "anew-midway y 2");
  }

  @Test
  void aCopyThrowsRatherThanRepeatItsRow() throws Exception {
    assertThat(walk("copy"))
        .singleElement()
        .asString()
        .startsWith("The key did not change")
        .contains("not on a copy");
  }

  @Test
  void stoppingEarlyLeavesTheNextGroupWhole() throws Exception {
    assertThat(walk("a", "b")).containsExactly("a y 2", "b y 2");
  }

  private List<String> walk(String... ways) throws Exception {
    List<String> rows = new ArrayList<>();
    for (String way : ways) {
      rows.addAll(List.of(way + " x 1", way + " y 2"));
    }
    Job job = job(rows, 1, 1);
    job.setReducerClass(Walk.class);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    return run(job).lines();
  }
}
