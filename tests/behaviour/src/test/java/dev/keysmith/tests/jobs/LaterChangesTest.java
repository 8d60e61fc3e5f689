package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.GroupBy;
import dev.keysmith.SortAsc;
import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import dev.keysmith.sort.SorterCounter;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A plan binds the job that it was made for, and no job that only copies its configuration. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each inherit a Context.
class LaterChangesTest extends LocalJobs {
  @WritableBean(name = "ProductKey")
  record Product(@GroupBy String productId, @SortAsc String orderId) {}

  static class ToProducts extends Mapper<LongWritable, Text, ProductKey, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Order order = Order.parse(line);
      context.write(
          new ProductKey(new Product(order.productId(), order.orderId())), NullWritable.get());
    }
  }

  static class ToTexts extends Mapper<LongWritable, Text, Text, LongWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new Text(Order.parse(line).productId()), new LongWritable(1));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"top(n)", "totalOrder()"})
  void noReducersAfterACallIsRefused(String call) throws Exception {
    Job job = job(Orders.FEW, 1, 2);
    make(call, Keysmith.configure(job, OrderWritable.class, NullWritable.class));
    job.setNumReduceTasks(0);
    JobConf old = oldJob(Orders.FEW, 1, 2);
    make(call, Keysmith.configure(old, OrderWritable.class, OrderWritable.class));
    old.setNumReduceTasks(0);

    assertThat(failure(job)).contains(call + " needs reducers");
    assertThat(failure(old)).contains(call + " needs reducers");
  }

  @ParameterizedTest(name = "{0}, sorter {1}")
  @CsvSource({
    "none, true",
    "top(n), true",
    "top(n), false",
    "totalOrder(), true",
    "totalOrder(), false",
    "combineByGroup(), false"
  })
  void aCopyCanShuffleText(String call, boolean sorter) throws Exception {
    Job second = textJob(copyAfter(call, sorter));

    assertThat(run(second).lines())
        .containsExactlyInAnyOrder("cap\t1", "ink\t1", "nib\t1", "pad\t1", "pen\t2");
  }

  @Test
  void withNoPlugInToUndoItAStaleComparatorIsNamed() throws Exception {
    assertThat(failure(textJob(copyAfter("none", false))))
        .contains("shuffles org.apache.hadoop.io.Text, but has a comparator of OrderWritable");
  }

  private static Job textJob(Job job) {
    job.setMapperClass(ToTexts.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(LongWritable.class);
    job.setCombinerClass(LongSumReducer.class);
    job.setReducerClass(LongSumReducer.class);
    job.setNumReduceTasks(3);
    return job;
  }

  @ParameterizedTest
  @ValueSource(strings = {"top(n)", "totalOrder()"})
  void aCopyCanBeMapOnly(String call) throws Exception {
    Job second = copyAfter(call, true);
    second.setMapperClass(ToTexts.class);
    second.setNumReduceTasks(0);

    assertThat(run(second).lines()).hasSameSizeAs(Orders.FEW);
  }

  @ParameterizedTest(name = "{0}, sorter {1}")
  @CsvSource({"none, true", "none, false", "top(n), true", "totalOrder(), false"})
  void aCopyWithAnotherGeneratedKeyIsToldToCallConfigure(String call, boolean sorter)
      throws Exception {
    Job second = copyAfter(call, sorter);
    second.setMapperClass(ToProducts.class);
    second.setMapOutputKeyClass(ProductKey.class);

    assertThat(failure(second)).contains("Add Keysmith.configure(job, ProductKey.class");
  }

  @Test
  void configuringACopyAgainTurnsTheSorterOnAgain() throws Exception {
    Job second = copyAfter("top(n)", true);
    Keysmith.configure(second, OrderWritable.class, NullWritable.class);

    Result result = run(second);

    assertThat(result.lines()).containsExactlyInAnyOrderElementsOf(Orders.FEW_GROUPED);
    assertThat(result.count(SorterCounter.MAP_TASKS)).isOne();
    assertThat(result.count(SorterCounter.REDUCE_TASKS)).isEqualTo(2);
  }

  @Test
  void aCallAfterTheKeyClassHasChangedIsRefused() throws Exception {
    Job job = job(List.of(), 0, 1);
    KeysmithJob keysmith = Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    job.setMapOutputKeyClass(Text.class);

    assertThatThrownBy(() -> keysmith.top(1)).hasMessageContaining("key class was changed");
  }

  @Test
  void aCopyWithTheSameKeyAndAnotherMapperDoesNotKeepATopUnnoticed() throws Exception {
    Job second = copyAfter("top(n)", true);
    second.setMapperClass(TopInterplayTest.Forgiving.class);

    assertThat(failure(second)).contains("mapper was changed after top(n)");
  }

  @Test
  void aCallAfterSubmissionIsRefused() throws Exception {
    Job job = job(Orders.FEW, 1, 1);
    KeysmithJob keysmith = Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    run(job);

    assertThatThrownBy(() -> keysmith.top(1)).hasMessageContaining("instead of DEFINE");
  }

  private Job copyAfter(String call, boolean sorter) throws Exception {
    Job first = job(Orders.FEW, 1, 2);
    first.getConfiguration().setBoolean("keysmith.sorter.enabled", sorter);
    make(call, Keysmith.configure(first, OrderWritable.class, NullWritable.class));
    run(first);
    Job second = Job.getInstance(first.getConfiguration());
    FileOutputFormat.setOutputPath(second, newPath());
    return second;
  }

  private static void make(String call, KeysmithJob keysmith) throws IOException {
    switch (call) {
      case "top(n)" -> keysmith.top(1);
      case "totalOrder()" -> keysmith.totalOrder();
      case "combineByGroup()" -> keysmith.combineByGroup();
      default -> {}
    }
  }
}
