package dev.keysmith.tests.migration;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.testing.MigrationCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@link MigrationCheck} makes of old partitioners. */
class CheckedPartitionsTest extends PointChecks {
  @Test
  void sharingByDesignMustBeKeptEvenWhileTheJobHasOneReducer() {
    oldJob.setPartitionerClass(ByX.class);
    for (int reducers : new int[] {3, 1}) {
      oldJob.setNumReduceTasks(reducers);
      newJob.setNumReduceTasks(reducers);

      assertFails(check(PointPorts.PLAIN), "by design", ": 0\t0\n", ": 0\t1");
      assertPasses(check(PointPorts.PARTITIONED_BY_X));
    }
  }

  @Test
  void collisionsAreReportedUntilTheHashIsExplained() {
    MigrationCheck check = check(PointPorts.PLAIN, grid(4, 40));

    assertFails(check, "hashCode", "reducersChosenBy", ": 0\t31\n", ": 1\t0");
    check.reducersChosenBy((Point point) -> List.of(point.x, point.y));
    assertPasses(check);
  }

  @Test
  void wrongExplanationHidesNothing() {
    oldJob.setPartitionerClass(ByX.class);
    MigrationCheck check = check(PointPorts.PLAIN);

    assertFails(check.reducersChosenBy((Point point) -> point.x), "by design");
    assertFails(check.reducersChosenBy((Point point) -> point.y), "Return all that");
    assertFails(check.reducersChosenBy((Point point) -> point), "not this regular");
    assertThatIllegalArgumentException()
        .isThrownBy(check.reducersChosenBy((Point point) -> new int[] {point.x})::verify)
        .withMessageContaining("no array");
  }

  static class OldApiByX implements org.apache.hadoop.mapred.Partitioner<Point, IntWritable> {
    private int reducers;

    @Override
    public void configure(JobConf job) {
      reducers = job.getNumReduceTasks();
    }

    @Override
    public int getPartition(Point key, IntWritable value, int ignored) {
      return key.x % reducers;
    }
  }

  @Test
  void oldApiPartitionerIsConfiguredAndUsed() {
    JobConf oldConf = (JobConf) oldJob.getConfiguration();
    oldConf.setPartitionerClass(OldApiByX.class);
    JobConf newConf = (JobConf) newJob.getConfiguration();

    Keysmith.configure(newConf, PlainKey.class, IntWritable.class);
    assertFails(
        fill(MigrationCheck.of(oldConf, newConf), PointPorts.PLAIN, grid(8, 5)), "OldApiByX");
    Keysmith.configure(newJob, PartitionedKey.class, IntWritable.class);
    assertPasses(fill(MigrationCheck.of(oldConf, newJob), PointPorts.PARTITIONED_BY_X, grid(8, 5)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MigrationCheck.of(oldJob, newJob))
        .withMessageContaining("mapred.partitioner.class, which its API does not use");
  }

  static class ByValue extends Partitioner<Object, IntWritable> {
    @Override
    public int getPartition(Object key, IntWritable value, int reducers) {
      return value.get() % reducers;
    }
  }

  @Test
  void partitionerThatDividesGroupsByValueMustBeKept() {
    oldJob.setGroupingComparatorClass(OnlyX.class);
    oldJob.setPartitionerClass(ByValue.class);
    assertFails(check(PointPorts.GROUPED_BY_X), "new one gives them one reduce call");

    newJob.setPartitionerClass(ByValue.class);
    assertPasses(check(PointPorts.GROUPED_BY_X));

    oldJob.setPartitionerClass(ByX.class);
    assertFails(check(PointPorts.GROUPED_BY_X), "They shared a reduce call");
  }

  /** Cuts x into ranges of a configured width, and works with three reducers only. */
  static class Ranges extends Partitioner<Point, IntWritable> implements Configurable {
    private Configuration conf;

    @Override
    public void setConf(Configuration conf) {
      if (conf.getInt("mapreduce.job.reduces", 1) != 3) {
        throw new IllegalArgumentException("Needs three reducers");
      }
      this.conf = conf;
    }

    @Override
    public Configuration getConf() {
      return conf;
    }

    @Override
    public int getPartition(Point key, IntWritable value, int reducers) {
      return key.x / conf.getInt("width", 1);
    }
  }

  static class OtherRanges extends Partitioner<PartitionedKey, IntWritable> {
    @Override
    public int getPartition(PartitionedKey key, IntWritable value, int reducers) {
      return key.getX() / 4;
    }
  }

  @Test
  void sortedPartFilesMustStaySorted() {
    oldJob.setPartitionerClass(Ranges.class);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> check(PointPorts.PLAIN))
        .withMessageContaining("has 3 reducers, but");

    oldJob.getConfiguration().setInt("width", 3);
    assertFails(check(PointPorts.PARTITIONED_BY_X), "one sorted sequence", "totalOrder()");

    newJob.setPartitionerClass(OtherRanges.class);
    assertFails(check(PointPorts.PARTITIONED_BY_X), "by design");
    assertPasses(check(PointPorts.PARTITIONED_BY_X).reducersChosenBy((Point point) -> point.x));
  }

  static class GridMapper extends Mapper<LongWritable, Text, PartitionedKey, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      for (Point point : grid(8, 5)) {
        context.write(
            new PartitionedKey(new PointPorts.Partitioned(point.x, point.y)), new IntWritable());
      }
    }
  }

  @Test
  void totalOrderMayReplaceRanges(@TempDir Path folder) throws IOException {
    oldJob.setPartitionerClass(Ranges.class);
    oldJob.getConfiguration().setInt("width", 3);
    newJob.setMapperClass(GridMapper.class);
    LocalRun.prepare(newJob, List.of("one line"), folder);
    Keysmith.configure(newJob, PartitionedKey.class, IntWritable.class).totalOrder();

    assertPasses(
        fill(MigrationCheck.of(oldJob, newJob), PointPorts.PARTITIONED_BY_X, grid(8, 5))
            .reducersChosenBy((Point point) -> point.x));
  }

  static class FileForEachX extends Partitioner<Point, IntWritable> {
    @Override
    public int getPartition(Point key, IntWritable value, int reducers) {
      return 2 - key.x;
    }
  }

  static class Kept extends Partitioner<PartitionedKey, IntWritable> {
    @Override
    public int getPartition(PartitionedKey key, IntWritable value, int reducers) {
      return 2 - key.getX();
    }
  }

  @Test
  void chosenPartFilesMustStayChosen() {
    oldJob.setPartitionerClass(FileForEachX.class);
    assertFails(check(PointPorts.PARTITIONED_BY_X, grid(3, 3)), "however many there are");

    newJob.setPartitionerClass(Kept.class);
    assertPasses(check(PointPorts.PARTITIONED_BY_X, grid(3, 3)));
  }

  @Test
  @Tag("slow")
  void oneRowInALargeSampleIsFound() {
    MigrationCheck check = check(PointPorts.PLAIN, grid(5_000, 20));
    assertPasses(check);

    check.add(Point.of(7, 31), new PlainKey(new PointPorts.Plain(7, 31)), new IntWritable());
    assertFails(check, "by design", "row 100001: 7\t31");
  }
}
