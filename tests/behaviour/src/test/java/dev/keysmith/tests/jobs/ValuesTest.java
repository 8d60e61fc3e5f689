package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import dev.keysmith.tests.jobs.AwkwardTasks.Mapping;
import dev.keysmith.tests.jobs.AwkwardTasks.Reducing;
import dev.keysmith.tests.jobs.Tally.Quirk;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SortedMapWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A value's write runs once, and the reducer gets those bytes and no others. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each inherit a Context.
class ValuesTest extends LocalJobs {
  static class ToMaps
      extends Mapper<LongWritable, Text, OrderWritable, SortedMapWritable<IntWritable>> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Order order = Order.parse(line);
      SortedMapWritable<IntWritable> value = new SortedMapWritable<>();
      value.put(new IntWritable(order.price().intValue()), NullWritable.get());
      context.write(new OrderWritable(order), value);
    }
  }

  static class PrintAndClear
      extends Reducer<OrderWritable, SortedMapWritable<IntWritable>, String, NullWritable> {
    @Override
    protected void reduce(
        OrderWritable key, Iterable<SortedMapWritable<IntWritable>> values, Context context)
        throws IOException, InterruptedException {
      for (SortedMapWritable<IntWritable> value : values) {
        context.write(value.keySet().toString(), NullWritable.get());
        value.clear();
      }
    }
  }

  @ParameterizedTest(name = "sorter {0}")
  @ValueSource(booleans = {true, false})
  void topDoesNotReadOneValueIntoAnother(boolean sorter) throws Exception {
    Job job = job(Orders.parse("a x 0", "b x 1", "c x 2"), 1, 1);
    job.getConfiguration().setBoolean("keysmith.sorter.enabled", sorter);
    job.setMapperClass(ToMaps.class);
    job.setReducerClass(PrintAndClear.class);
    Keysmith.configure(job, OrderWritable.class, SortedMapWritable.class).top(1);

    assertThat(run(job).lines()).containsExactly("[0]", "[1]", "[2]");
  }

  @ParameterizedTest
  @EnumSource
  void theSorterGivesTheOldApiEachValueAsItWasWritten(Quirk quirk) throws Exception {
    JobConf job = oldJob(Orders.FEW, 2, 1);
    job.setMapperClass(AwkwardTasks.Parse.class);
    job.setReducerClass(AwkwardTasks.Expand.class);
    AwkwardTasks.choose(
        job, AwkwardTasks.Keying.GENERATED, quirk, Mapping.FRESH_OBJECTS, Reducing.ALL);
    Keysmith.configure(job, OrderWritable.class, Tally.class);

    assertThat(run(job).lines()).isEqualTo(Orders.FEW_GROUPED);
  }

  static class Shouting extends MapTask.MapOutputBuffer<OrderWritable, Text> {
    @Override
    public synchronized void collect(OrderWritable key, Text value, int partition)
        throws IOException {
      super.collect(key, new Text(value + "!"), partition);
    }
  }

  @Test
  void aUsersCollectorGetsValuesOfTheJobsClass() throws Exception {
    Job job = job(Orders.FEW, 1, 2);
    job.getConfiguration().set(Job.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, Shouting.class.getName());
    job.setMapperClass(NewApi.ParseWithValues.class);
    job.setReducerClass(NewApi.JoinValues.class);
    Keysmith.configure(job, OrderWritable.class, Text.class).top(1).totalOrder();

    assertThat(NewApi.values(run(job).lines()))
        .containsExactly("a pad 30!", "b nib 9!", "c cap 1!");
  }

  /** These values wait in a file, on both sides of the combiner. */
  @ParameterizedTest(name = "sorter {0}, {1}")
  @CsvSource({"true, top", "false, top", "true, combine", "false, combine"})
  void aValueTooLargeToHoldArrivesWhole(boolean sorter, String call) throws Exception {
    List<Order> rows = new ArrayList<>(Orders.FEW);
    rows.add(2, new Order("a", "y".repeat(4_500_000), BigDecimal.valueOf(50)));
    rows.add(new Order("b", "z".repeat(4_500_000), BigDecimal.ZERO));
    Job job = job(rows, 1, 2);
    job.getConfiguration().setBoolean("keysmith.sorter.enabled", sorter);
    job.getConfiguration().setInt("mapreduce.map.combine.minspills", 1);
    job.getConfiguration().setBoolean("mapreduce.job.encrypted-intermediate-data", true);
    job.setMapperClass(NewApi.ParseWithValues.class);
    job.setReducerClass(NewApi.JoinValues.class);
    KeysmithJob keysmith = Keysmith.configure(job, OrderWritable.class, Text.class).totalOrder();
    if (call.equals("top")) {
      keysmith.top(2);
    } else {
      job.setCombinerClass(Reducer.class);
    }

    List<String> expected = call.equals("top") ? Orders.top(rows, 2, false) : Orders.grouped(rows);
    assertThat(NewApi.values(run(job).lines()).equals(expected)).isTrue();
  }
}
