package dev.keysmith.sort.total;

import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.io.KeyType;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Partitioner;
import org.jspecify.annotations.Nullable;

/** Sends each key to the reducer whose range holds its group. It serves both APIs. */
public final class RangePartitioner extends Partitioner<Object, Object>
    implements org.apache.hadoop.mapred.Partitioner<Object, Object> {
  private @Nullable Ranges ranges;

  /** Hadoop makes one for each map task. */
  public RangePartitioner() {}

  @Override
  public void configure(JobConf task) {
    Plan plan = Plan.of(task);
    if (plan.hasRanges()) {
      SecondPassCheck.requireIfNeeded(plan, task);
      ranges = Ranges.load(plan, task);
    }
  }

  /** In a configuration that was copied for another key, it does what Hadoop's default does. */
  @Override
  public int getPartition(Object key, Object value, int reducers) {
    if (ranges == null || !(key instanceof BeanWritable)) {
      return (key.hashCode() & Integer.MAX_VALUE) % reducers;
    }
    BeanWritable<?> generated = (BeanWritable<?>) key;
    return ranges.partitionOf(KeyType.bytes(generated), KeyType.start(generated));
  }
}
