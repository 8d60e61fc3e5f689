package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterators;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
          case "join" -> {
            values.iterator().next();
            seen.add("first " + key.get());
            rows.forEach(seen::add);
          }
          case "set-first" -> key.set(Orders.FEW.get(0)).rows(values).forEach(seen::add);
          case "set-each" -> rows.forEach(row -> seen.add(key.set(row).get()));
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

  @Test
  void aKeyMayBeSetAfterEachRowButNotBeforeTheFirst() throws Exception {
    assertThat(walk("set-each")).containsExactly("set-each y 2,set-each x 1");
    assertThat(walk("set-first")).singleElement().asString().contains("do not set it before");
  }

  @Test
  void afterAJoinsFirstValueTheyAreWhatIsLeft() throws Exception {
    assertThat(walk("join")).containsExactly("first join y 2,join x 1");
    assertThat(walkRows(List.of("again x 1", "join x 1"))).endsWith("first join x 1");
  }

  static class OldWalk extends MapReduceBase
      implements org.apache.hadoop.mapred.Reducer<
          OrderWritable, NullWritable, OrderWritable, NullWritable> {
    @Override
    public void reduce(
        OrderWritable key,
        Iterator<NullWritable> values,
        OutputCollector<OrderWritable, NullWritable> output,
        Reporter reporter)
        throws IOException {
      for (Order row : key.rows(() -> hide(values))) {
        output.collect(key.set(row), NullWritable.get());
      }
    }

    Iterator<NullWritable> hide(Iterator<NullWritable> values) {
      return values;
    }
  }

  static class OldWalkThroughAWrapper extends OldWalk {
    @Override
    Iterator<NullWritable> hide(Iterator<NullWritable> values) {
      return Spliterators.iterator(Spliterators.spliteratorUnknownSize(values, 0));
    }
  }

  static class OldParse extends MapReduceBase
      implements org.apache.hadoop.mapred.Mapper<LongWritable, Text, OrderWritable, NullWritable> {
    @Override
    public void map(
        LongWritable offset,
        Text line,
        OutputCollector<OrderWritable, NullWritable> output,
        Reporter reporter)
        throws IOException {
      output.collect(new OrderWritable(Order.parse(line)), NullWritable.get());
    }
  }

  @ParameterizedTest
  @ValueSource(classes = {OldWalk.class, OldWalkThroughAWrapper.class})
  void theOldApiIsRefusedThoughTheLoopSetsTheKey(Class<? extends OldWalk> reducer)
      throws Exception {
    JobConf job = oldJob(List.of("a x 4", "a x 2", "a x 0"), 1, 1);
    job.setMapperClass(OldParse.class);
    job.setReducerClass(reducer);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class);

    assertThat(failure(job)).contains("The old mapred API never refills the key");
  }

  private List<String> walk(String... ways) throws Exception {
    List<String> rows = new ArrayList<>();
    for (String way : ways) {
      rows.addAll(List.of(way + " x 1", way + " y 2"));
    }
    return walkRows(rows);
  }

  private List<String> walkRows(List<String> rows) throws Exception {
    Job job = job(rows, 1, 1);
    job.setReducerClass(Walk.class);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    return run(job).lines();
  }
}
