package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.GroupBy;
import dev.keysmith.PartitionBy;
import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;
import org.junit.jupiter.api.Test;

/** Whatever would split a group or break the order is refused. */
class TotalOrderInterplayTest extends LocalJobs {
  @WritableBean
  record Month(@GroupBy @PartitionBy int year, @GroupBy int month) {
    @Override
    public String toString() {
      return year + "-" + month;
    }
  }

  @WritableBean
  record Season(@GroupBy int year, @GroupBy @PartitionBy int season) {}

  static class ParseMonths extends Mapper<LongWritable, Text, Object, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      int digits = Integer.parseInt(line.toString());
      context.write(
          new TotalOrderInterplayTest_MonthWritable(new Month(digits / 10, digits % 10)),
          NullWritable.get());
    }
  }

  @Test
  void aLeadingPartitionByStaysOnOneReducer() throws Exception {
    Job job = job(List.of(15, 21, 11, 13, 12, 14), 1, 2);
    job.setMapperClass(ParseMonths.class);
    Keysmith.configure(job, TotalOrderInterplayTest_MonthWritable.class, NullWritable.class)
        .totalOrder();

    assertThat(run(job).parts())
        .containsExactly(List.of("1-1", "1-2", "1-3", "1-4", "1-5"), List.of("2-1"));
  }

  @Test
  void anyOtherPartitionByIsRefused() throws Exception {
    KeysmithJob keysmith =
        Keysmith.configure(
            job(List.of(), 0, 2), TotalOrderInterplayTest_SeasonWritable.class, NullWritable.class);

    assertThatThrownBy(keysmith::totalOrder)
        .hasMessageContaining("@PartitionBy properties of Season");
  }

  @Test
  void followsTheUsersOwnComparators() throws Exception {
    Job job = job(Orders.parse("x11 p 1", "x21 p 1", "x12 p 1", "x13 p 1", "x14 p 1"), 1, 2);
    job.setSortComparatorClass(Custom.Backwards.class);
    job.setGroupingComparatorClass(Custom.ByIdPrefix.class);
    configure(job).totalOrder();

    assertThat(run(job).parts())
        .containsExactly(List.of("x21 p 1"), List.of("x14 p 1,x13 p 1,x12 p 1,x11 p 1"));
  }

  @Test
  void aComparatorSetAfterwardsFailsTheJob() throws Exception {
    Job job = job(Orders.FEW, 1, 2);
    configure(job).totalOrder();
    job.setSortComparatorClass(Custom.Backwards.class);

    assertThat(failure(job)).contains("totalOrder()", "Backwards", "before that call");
  }

  @Test
  void changingTheNumberOfReducersAfterwardsFailsTheJob() throws Exception {
    for (int[] change : new int[][] {{1, 3}, {2, 1}}) {
      Job job = job(Orders.FEW, 1, change[0]);
      configure(job).totalOrder();
      job.setNumReduceTasks(change[1]);

      assertThat(failure(job))
          .contains(
              "The number of reducers was changed from %d to %d after totalOrder()"
                  .formatted(change[0], change[1]));
    }
  }

  @Test
  void theUsersPartitionerIsRefusedBeforeOrAfter() throws Exception {
    Job job = job(Orders.FEW, 1, 1);
    KeysmithJob keysmith = configure(job).totalOrder();
    job.setPartitionerClass(Custom.ToLastReducer.class);

    assertThat(failure(job)).contains("ToLastReducer after totalOrder()");
    assertThatThrownBy(keysmith::totalOrder).hasMessageContaining("a partitioner of its own");
  }

  @Test
  void aLaterPartitionerIsNoticedBesideTwoComparatorsOfTheUsers() throws Exception {
    Job job = job(Orders.FEW, 1, 2);
    job.setSortComparatorClass(Custom.Backwards.class);
    job.setGroupingComparatorClass(Custom.Backwards.class);
    configure(job).totalOrder();
    job.setPartitionerClass(Custom.ToLastReducer.class);

    assertThat(failure(job)).contains("ToLastReducer after totalOrder()");
  }

  @Test
  void aMapOnlyJobIsRefused() throws Exception {
    assertThatThrownBy(configure(job(Orders.FEW, 1, 0))::totalOrder)
        .hasMessageContaining("needs reducers");
  }

  @Test
  void hadoopsPartitionerIsRefusedWithConfigure() throws Exception {
    Job job = withHadoopsPartitioner();
    configure(job);

    assertThat(failure(job)).contains("would split groups", ".totalOrder()");
  }

  @Test
  void hadoopsPartitionerIsRefusedWithoutConfigure() throws Exception {
    assertThat(failure(withHadoopsPartitioner())).contains("Keysmith.configure", ".totalOrder()");
  }

  @Test
  void hadoopsPartitionerIsRefusedWithTheUsersSortComparator() throws Exception {
    Job job = withHadoopsPartitioner();
    job.setSortComparatorClass(Custom.Backwards.class);
    configure(job);

    assertThat(failure(job)).contains("would split groups", ".totalOrder()");
  }

  @Test
  void hadoopsPartitionerIsRefusedInTheOldApi() throws Exception {
    JobConf job = oldJob(Orders.FEW, 1, 2);
    job.setClass(
        "mapred.partitioner.class",
        org.apache.hadoop.mapred.lib.TotalOrderPartitioner.class,
        Object.class);
    splitInsideGroupA(job);
    Keysmith.configure(job, OrderWritable.class, OrderWritable.class);

    assertThat(failure(job)).contains("would split groups", ".totalOrder()");
  }

  @Test
  void hadoopsPartitionerStandsWhereEachKeyIsAGroup() throws Exception {
    Job job = withHadoopsPartitioner();
    configure(job);
    job.setGroupingComparatorClass(OrderWritable.SortComparator.class);

    assertThat(run(job).parts())
        .containsExactly(
            List.of("a pad 30"), List.of("a ink 7", "a pen 2", "b nib 9", "b pen 2", "c cap 1"));
  }

  private static KeysmithJob configure(Job job) {
    return Keysmith.configure(job, OrderWritable.class, NullWritable.class);
  }

  private Job withHadoopsPartitioner() throws IOException {
    Job job = job(Orders.FEW, 1, 2);
    job.setMapOutputKeyClass(OrderWritable.class);
    job.setMapOutputValueClass(NullWritable.class);
    job.setPartitionerClass(TotalOrderPartitioner.class);
    splitInsideGroupA(job.getConfiguration());
    return job;
  }

  private void splitInsideGroupA(Configuration conf) throws IOException {
    Path file = newPath();
    try (SequenceFile.Writer writer =
        StoredFiles.writer(conf, file, OrderWritable.class, NullWritable.class)) {
      writer.append(new OrderWritable(Order.parse("a ink 7")), NullWritable.get());
    }
    TotalOrderPartitioner.setPartitionFile(conf, file);
  }
}
