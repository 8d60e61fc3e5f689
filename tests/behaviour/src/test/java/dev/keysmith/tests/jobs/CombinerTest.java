package dev.keysmith.tests.jobs;

import static org.apache.hadoop.mapreduce.TaskCounter.COMBINE_OUTPUT_RECORDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A combiner sees equal keys, or on request whole groups. */
class CombinerTest extends LocalJobs {
  @ParameterizedTest(name = "sorter {0}")
  @ValueSource(booleans = {true, false})
  void seesEqualKeysByDefault(boolean sorter) throws Exception {
    Job job = combining(sorter);
    Keysmith.configure(job, OrderWritable.class, Text.class);

    assertCalls(run(job), 5);
  }

  @ParameterizedTest(name = "sorter {0}")
  @ValueSource(booleans = {true, false})
  void seesWholeGroupsOnRequest(boolean sorter) throws Exception {
    Job job = combining(sorter);
    job.setCombinerClass(NewApi.JoinValues.class);
    Keysmith.configure(job, OrderWritable.class, Text.class).combineByGroup();

    assertCalls(run(job), 2);
  }

  static class KeepDearest
      extends Reducer<OrderWritable, NullWritable, OrderWritable, NullWritable> {
    @Override
    protected void reduce(OrderWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, NullWritable.get());
    }
  }

  @Test
  void canKeepTheFirstRowOfEachGroup() throws Exception {
    Job job = job(Orders.FEW, 1, 1);
    job.setCombinerClass(KeepDearest.class);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).combineByGroup();

    assertThat(run(job).lines()).containsExactly("a pad 30", "b nib 9", "c cap 1");
  }

  @Test
  void followsAGroupingComparatorThatIsSetAfterwards() throws Exception {
    Job job = combining(true);
    Keysmith.configure(job, OrderWritable.class, Text.class).combineByGroup();
    job.setGroupingComparatorClass(Custom.OneGroup.class);

    assertCalls(run(job), 1);
  }

  @Test
  void seesWholeGroupsInTheOldApi() throws Exception {
    JobConf job = oldJob(Orders.FEW, 1, 1);
    job.setCombinerClass(OldApi.KeepFirst.class);
    Keysmith.configure(job, OrderWritable.class, OrderWritable.class).combineByGroup();

    assertThat(run(job).lines()).containsExactly("a pad 30", "b nib 9", "c cap 1");
  }

  @ParameterizedTest(name = "sorter {0}")
  @ValueSource(booleans = {true, false})
  void oneThatWritesOutOfOrderFailsTheJob(boolean sorter) throws Exception {
    Job job = job(Orders.FEW, 1, 1);
    job.getConfiguration().setBoolean("keysmith.sorter.enabled", sorter);
    job.setCombinerClass(Backwards.class);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).combineByGroup();

    assertThat(failure(job)).contains("combineByGroup()", "wrote keys out of order");
  }

  @Test
  void oneThatWritesAnotherReducersKeyFailsTheJob() throws Exception {
    Job job = job(Orders.random(1, 100, 50, 5), 1, 2);
    job.setCombinerClass(AllTheSame.class);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class);

    assertThat(failure(job)).contains("combiner wrote a key that belongs to another reducer");
  }

  @Test
  void oneThatWritesTheWrongClassGetsTheBlame() throws Exception {
    Job job = job(Orders.FEW, 1, 1);
    job.setCombinerClass(NewApi.JoinRows.class);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class);

    assertThat(failure(job)).contains("Type mismatch in key from combiner", "java.lang.String");
  }

  static class Backwards extends Reducer<OrderWritable, NullWritable, OrderWritable, NullWritable> {
    @Override
    protected void reduce(OrderWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      Deque<Order> rows = new ArrayDeque<>();
      key.rows(values).forEach(rows::push);
      for (Order row : rows) {
        context.write(key.set(row), NullWritable.get());
      }
    }
  }

  static class AllTheSame extends Backwards {
    @Override
    protected void reduce(OrderWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      context.write(new OrderWritable(Orders.FEW.get(0)), NullWritable.get());
    }
  }

  private Job combining(boolean sorter) throws IOException {
    Job job = job(Orders.parse("a x 1", "b x 1", "a y 1", "a x 1.0", "a x 1", "a x 2"), 1, 1);
    job.getConfiguration().setBoolean("keysmith.sorter.enabled", sorter);
    job.setMapperClass(NewApi.ParseWithValues.class);
    job.setCombinerClass(NewApi.JoinValues.class);
    job.setReducerClass(NewApi.JoinValues.class);
    return job;
  }

  private static void assertCalls(Result result, int calls) throws IOException {
    assertThat(result.count(COMBINE_OUTPUT_RECORDS)).isEqualTo(calls);
    assertThat(String.join(",", NewApi.values(result.lines())))
        .isEqualTo("a x 2,a x 1,a x 1,a x 1.0,a y 1,b x 1");
  }
}
