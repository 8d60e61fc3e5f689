package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.GroupBy;
import dev.keysmith.SortAsc;
import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the user set stands; what an earlier call set does not. */
class ConfigureTest extends LocalJobs {
  private static final List<String> BACKWARDS =
      List.of("c cap 1", "b pen 2,b nib 9", "a pen 2,a ink 7,a pad 30");

  enum When {
    BEFORE,
    AFTER
  }

  @WritableBean
  record Sale(@GroupBy String productId, @SortAsc String orderId) {
    @Override
    public String toString() {
      return productId + " " + orderId;
    }
  }

  @ParameterizedTest
  @EnumSource
  void aSortComparatorStands(When when) throws Exception {
    Result result = runWith(when, 1, job -> job.setSortComparatorClass(Custom.Backwards.class));

    assertThat(result.lines()).isEqualTo(BACKWARDS);
  }

  @ParameterizedTest
  @EnumSource
  void aRegisteredComparatorStands(When when) throws Exception {
    WritableComparator generated = WritableComparator.get(OrderWritable.class);
    try {
      Result result =
          runWith(
              when,
              1,
              job -> WritableComparator.define(OrderWritable.class, new Custom.Backwards()));

      assertThat(result.lines()).isEqualTo(BACKWARDS);
    } finally {
      WritableComparator.define(OrderWritable.class, generated);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aGroupingComparatorStands(When when) throws Exception {
    Result result = runWith(when, 1, job -> job.setGroupingComparatorClass(Custom.OneGroup.class));

    assertThat(result.lines()).containsExactly(String.join(",", Orders.FEW_GROUPED));
  }

  @ParameterizedTest
  @EnumSource
  void aPartitionerStands(When when) throws Exception {
    Result result = runWith(when, 2, job -> job.setPartitionerClass(Custom.ToLastReducer.class));

    assertThat(result.parts()).containsExactly(List.of(), Orders.FEW_GROUPED);
  }

  @ParameterizedTest
  @EnumSource
  void aCollectorStands(When when) throws Exception {
    String collector = Custom.Collector.class.getName();
    Result result =
        runWith(
            when,
            1,
            job -> job.getConfiguration().set(Job.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, collector));

    assertThat(result.lines()).isEqualTo(Orders.FEW_GROUPED);
    assertThat(result.count(Custom.Ran.COLLECTOR)).isOne();
  }

  private Result runWith(When when, int reducers, Consumer<Job> setting) throws Exception {
    Job job = job(Orders.FEW, 1, reducers);
    if (when == When.BEFORE) {
      setting.accept(job);
    }
    Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    if (when == When.AFTER) {
      setting.accept(job);
    }
    return run(job);
  }

  @Test
  void theOldApiGetsWholeSortedGroups() throws Exception {
    List<Order> rows = Orders.random(1, 300, 20, 50);
    JobConf job = oldJob(rows, 2, 2);
    Keysmith.configure(job, OrderWritable.class, OrderWritable.class);

    assertThat(run(job).lines()).containsExactlyInAnyOrderElementsOf(Orders.grouped(rows));
  }

  static class ParseSales extends Mapper<LongWritable, Text, Object, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Order order = Order.parse(line);
      context.write(
          new ConfigureTest_SaleWritable(new Sale(order.productId(), order.orderId())),
          NullWritable.get());
    }
  }

  @Test
  void aConfigurationCopiedFromAnotherKeysJobStartsAfresh() throws Exception {
    Job first = job(Orders.FEW, 1, 2);
    first.setSortComparatorClass(OrderWritable.SortComparator.class);
    Keysmith.configure(first, OrderWritable.class, NullWritable.class)
        .combineByGroup()
        .top(1)
        .totalOrder();
    run(first);

    Job second = Job.getInstance(first.getConfiguration());
    FileOutputFormat.setOutputPath(second, newPath());
    second.setMapperClass(ParseSales.class);
    second.setNumReduceTasks(3);
    Keysmith.configure(second, ConfigureTest_SaleWritable.class, NullWritable.class);

    assertThat(second.getCombinerKeyGroupingComparator())
        .isInstanceOf(ConfigureTest_SaleWritable.SortComparator.class);
    assertThat(run(second).lines())
        .containsExactlyInAnyOrder("cap c", "ink a", "nib b", "pad a", "pen a,pen b");
  }
}
