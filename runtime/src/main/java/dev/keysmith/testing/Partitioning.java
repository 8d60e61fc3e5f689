package dev.keysmith.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntBiFunction;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.util.ReflectionUtils;

/** A job's partitioner, of either API, tried with the job's number of reducers and with others. */
final class Partitioning {
  private static final String OLD_API_PARTITIONER = "mapred.partitioner.class";

  /** Primes whose product exceeds 2^32: hashes with equal remainders by all of them are equal. */
  private static final int[] TRIAL_COUNTS = {1009, 1013, 1019, 1021};

  /** Stands in for a single reducer, since the real number often comes from the command line. */
  private static final int SEVERAL = 3;

  private final String jobName;
  private final int reducers;
  private final Class<?> type;
  private final List<ToIntBiFunction<Object, Object>> partitioners = new ArrayList<>();

  Partitioning(String jobName, JobConf conf, boolean newApi) {
    String unused = newApi ? OLD_API_PARTITIONER : MRJobConfig.PARTITIONER_CLASS_ATTR;
    if (conf.get(unused) != null) {
      throw new IllegalArgumentException(
          String.format(
              "%s sets %s, which its API does not use. Pass a Job for the mapreduce API, and a"
                  + " JobConf for the old mapred API.",
              jobName, unused));
    }
    this.jobName = jobName;
    reducers = conf.getNumReduceTasks();
    type =
        newApi
            ? conf.getClass(MRJobConfig.PARTITIONER_CLASS_ATTR, HashPartitioner.class)
            : conf.getPartitionerClass();
    partitioners.add(
        reducers > 1 ? create(type, conf, newApi, reducers) : trial(type, conf, newApi, SEVERAL));
    for (int count : TRIAL_COUNTS) {
      partitioners.add(trial(type, conf, newApi, count));
    }
  }

  /** Whether it is Hadoop's default, which gives a reducer's number no meaning. */
  boolean isByHashCode() {
    return type == HashPartitioner.class
        || type == org.apache.hadoop.mapred.lib.HashPartitioner.class;
  }

  Placement place(Object key, Object value) {
    int[] chosen = partitioners.stream().mapToInt(each -> each.applyAsInt(key, value)).toArray();
    if (reducers > 1 && (chosen[0] < 0 || chosen[0] >= reducers)) {
      throw new IllegalArgumentException(
          String.format(
              "%s has %d reducers, but %s sends %s to reducer %d.",
              jobName, reducers, type.getName(), key, chosen[0]));
    }
    return new Placement(chosen);
  }

  /** Names the code that decides, for a message. */
  @Override
  public String toString() {
    return isByHashCode() ? "its key's hashCode" : type.getName();
  }

  /** A partitioner may refuse any number of reducers but the job's, and is not wrong to. */
  private static ToIntBiFunction<Object, Object> trial(
      Class<?> type, JobConf job, boolean newApi, int count) {
    ToIntBiFunction<Object, Object> partitioner;
    try {
      partitioner = create(type, job, newApi, count);
    } catch (RuntimeException refused) {
      return (key, value) -> Placement.UNKNOWN;
    }
    return (key, value) -> {
      try {
        return partitioner.applyAsInt(key, value);
      } catch (RuntimeException refused) {
        return Placement.UNKNOWN;
      }
    };
  }

  @SuppressWarnings("unchecked") // A job's partitioner is unchecked in Hadoop too.
  private static ToIntBiFunction<Object, Object> create(
      Class<?> type, JobConf job, boolean newApi, int count) {
    // Some partitioners read the number of reducers from the configuration.
    JobConf conf = new JobConf(job);
    conf.setNumReduceTasks(count);
    Object partitioner = ReflectionUtils.newInstance(type, conf);
    if (newApi) {
      return (key, value) ->
          ((Partitioner<Object, Object>) partitioner).getPartition(key, value, count);
    }
    return (key, value) ->
        ((org.apache.hadoop.mapred.Partitioner<Object, Object>) partitioner)
            .getPartition(key, value, count);
  }
}
