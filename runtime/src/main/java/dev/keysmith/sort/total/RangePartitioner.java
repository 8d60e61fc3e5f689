package dev.keysmith.sort.total;

import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.io.KeyType;
import dev.keysmith.sort.range.Ranges;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Partitioner;
import org.jspecify.annotations.Nullable;

/** Sends each key to the reducer whose range holds its group. It serves both APIs. */
public final class RangePartitioner extends Partitioner<Object, Object>
    implements org.apache.hadoop.mapred.Partitioner<Object, Object>, Configurable {
  private @Nullable Configuration conf;
  private @Nullable Ranges ranges;

  /** Hadoop makes one for each map task. */
  public RangePartitioner() {}

  /** Hadoop calls this and then {@link #configure}; other engines may call either alone. */
  @Override
  public void setConf(Configuration task) {
    conf = task;
    Plan plan = Plan.of(task);
    if (ranges == null && plan.hasRanges()) {
      SecondPassCheck.requireIfNeeded(plan, task);
      ranges =
          StoredRanges.load(plan, task instanceof JobConf ? (JobConf) task : new JobConf(task));
    }
  }

  @Override
  public @Nullable Configuration getConf() {
    return conf;
  }

  @Override
  public void configure(JobConf task) {
    setConf(task);
  }

  @Override
  public int getPartition(Object key, Object value, int reducers) {
    if (ranges == null) {
      throw new IllegalStateException(
          "This job has the partitioner of totalOrder(), but the engine gave it no plan with ranges. If the configuration is a copy of another job's, call Keysmith.configure anew, or set a partitioner.");
    }
    if (!(key instanceof BeanWritable)) {
      // The collector refuses it next, in the words that people know from Hadoop.
      return 0;
    }
    BeanWritable<?> generated = (BeanWritable<?>) key;
    return ranges.partitionOf(KeyType.bytes(generated), KeyType.start(generated));
  }
}
