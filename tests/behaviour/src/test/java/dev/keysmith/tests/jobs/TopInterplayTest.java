package dev.keysmith.tests.jobs;

import static org.apache.hadoop.mapreduce.MRConfig.SHUFFLE_CONSUMER_PLUGIN;
import static org.apache.hadoop.mapreduce.MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR;
import static org.apache.hadoop.mapreduce.TaskCounter.MAP_OUTPUT_RECORDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** With the user's own plug-ins, top is exact or refused. */
class TopInterplayTest extends LocalJobs {
  @WritableBean
  record Score(@SortDesc int points) {}

  private Job job;
  private KeysmithJob keysmith;

  @BeforeEach
  void configure() throws IOException {
    job = job(Orders.FEW, 1, 1);
    keysmith = Keysmith.configure(job, OrderWritable.class, NullWritable.class);
  }

  @Test
  void wrapsTheCollectorsAndShuffleThatWereSetBefore() throws Exception {
    job.getConfiguration()
        .setStrings(
            MAP_OUTPUT_COLLECTOR_CLASS_ATTR,
            Custom.DecliningCollector.class.getName(),
            Custom.Collector.class.getName());
    set(SHUFFLE_CONSUMER_PLUGIN, Custom.ShufflePlugin.class);
    keysmith.top(2).top(1);

    Result result = run(job);

    assertThat(result.lines()).containsExactly("a pad 30", "b nib 9", "c cap 1");
    assertThat(result.count(MAP_OUTPUT_RECORDS)).isEqualTo(3);
    assertThat(result.count(Custom.Ran.COLLECTOR)).isOne();
    assertThat(result.count(Custom.Ran.SHUFFLE)).isOne();
  }

  @Test
  void aCollectorSetAfterwardsStandsAndTheResultIsStillExact() throws Exception {
    keysmith.top(1);
    set(MAP_OUTPUT_COLLECTOR_CLASS_ATTR, Custom.Collector.class);

    Result result = run(job);

    assertThat(result.lines()).containsExactly("a pad 30", "b nib 9", "c cap 1");
    assertThat(result.count(Custom.Ran.COLLECTOR)).isOne();
  }

  @Test
  void aCombinerIsRefusedBeforeOrAfter() throws Exception {
    keysmith.top(1);
    job.setCombinerClass(org.apache.hadoop.mapreduce.Reducer.class);

    assertThatThrownBy(() -> keysmith.top(1)).hasMessageContaining("top(n) cannot have a combiner");
    assertThat(failure(job)).contains("top(n) cannot have a combiner");
  }

  @Test
  void aCombinerOfTheOldApiIsRefusedBehindAnyCollector() throws Exception {
    JobConf old = oldJob(Orders.FEW, 1, 1);
    Keysmith.configure(old, OrderWritable.class, OrderWritable.class).topWithTies(1);
    old.setCombinerClass(OldApi.KeepFirst.class);
    old.set(MAP_OUTPUT_COLLECTOR_CLASS_ATTR, Custom.Collector.class.getName());

    assertThat(failure(old)).contains("topWithTies(n) cannot have a combiner");
  }

  @Test
  void aShuffleSetAfterwardsIsRefused() throws Exception {
    keysmith.top(1);
    set(SHUFFLE_CONSUMER_PLUGIN, Custom.ShufflePlugin.class);

    assertThat(failure(job)).contains(SHUFFLE_CONSUMER_PLUGIN, "top(n) needs", "was changed");
  }

  @Test
  void aComparatorSetBeforeIsRefusedAtOnce() {
    job.setGroupingComparatorClass(Custom.OneGroup.class);

    assertThatThrownBy(() -> keysmith.top(1))
        .hasMessageContainingAll("top(n) ranks rows as Order declares", "OneGroup");
  }

  @Test
  void aComparatorSetAfterwardsFailsTheJob() throws Exception {
    keysmith.top(1);
    job.setSortComparatorClass(Custom.Backwards.class);

    assertThat(failure(job)).contains("top(n) ranks rows as Order declares", "Backwards");
  }

  @Test
  void aValueOfTheWrongClassGetsHadoopsMessage() throws Exception {
    Keysmith.configure(job, OrderWritable.class, Text.class).top(1);

    assertThat(failure(job)).contains("Type mismatch in value from map");
  }

  static class Forgiving extends NewApi.ParseOrders {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws InterruptedException {
      try {
        super.map(offset, line, context);
      } catch (IOException e) {
        context.getCounter("rows", "refused").increment(1);
      }
    }
  }

  static class NoReducerForB extends Partitioner<OrderWritable, Object> {
    @Override
    public int getPartition(OrderWritable key, Object value, int reducers) {
      return key.getOrderId().equals("b") ? reducers : 0;
    }
  }

  @Test
  void anIllegalPartitionFailsItsOwnWriteAndNoOther() throws Exception {
    job.setNumReduceTasks(2);
    job.setMapperClass(Forgiving.class);
    job.setPartitionerClass(NoReducerForB.class);
    keysmith.top(1);

    assertThat(run(job).lines()).containsExactly("a pad 30", "c cap 1");
  }

  static class FailingOnce<K, V> extends Custom.Collector<K, V> {
    private boolean failed;

    @Override
    public synchronized void collect(K key, V value, int partition) throws IOException {
      if (!failed) {
        failed = true;
        throw new IOException("no room");
      }
      super.collect(key, value, partition);
    }
  }

  @Test
  void losingHeldRowsFailsTheJobThoughTheMapperCarriesOn() throws Exception {
    job = job(Orders.random(1, 10_000, 10_000, 10), 1, 1);
    job.setMapperClass(Forgiving.class);
    set(MAP_OUTPUT_COLLECTOR_CLASS_ATTR, FailingOnce.class);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).top(1);

    assertThat(failure(job)).contains("no room");
  }

  @Test
  void aMapOnlyJobIsRefused() {
    job.setNumReduceTasks(0);

    assertThatThrownBy(() -> keysmith.top(1)).hasMessageContaining("needs reducers");
  }

  @Test
  void needsAGroupAndAtLeastOneRow() {
    assertThatThrownBy(() -> keysmith.topWithTies(0)).hasMessageContaining("1 row or more, not 0");
    KeysmithJob scores =
        Keysmith.configure(job, TopInterplayTest_ScoreWritable.class, NullWritable.class);
    assertThatThrownBy(() -> scores.top(3)).hasMessageContaining("Score has no @GroupBy");
  }

  private void set(String property, Class<?> plugin) {
    job.getConfiguration().set(property, plugin.getName());
  }
}
