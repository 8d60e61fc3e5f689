package dev.keysmith.sort.reduce;

import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.files.Declined;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** A reduce task's limits on memory. They are Hadoop's, from the same settings. */
final class ShuffleBudget {
  private static final int MAX_ARRAY = Integer.MAX_VALUE - 8 - Framing.SLACK;

  /** Fetching pauses above this. */
  final long memory;

  /** A larger map output goes straight to disk. */
  final long largestInMemory;

  /** Fetched outputs are merged to disk when they reach this. */
  final long mergeThreshold;

  /** The most that may stay in memory while the reducer runs. */
  final long keptForReduce;

  /** Declines settings that are out of range, and so leaves the error message to Hadoop. */
  ShuffleBudget(Configuration conf) throws Declined {
    long heap =
        conf.getLong(MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, Runtime.getRuntime().maxMemory());
    memory = share(conf, heap, MRJobConfig.SHUFFLE_INPUT_BUFFER_PERCENT, 0.7f);
    largestInMemory =
        Math.min(MAX_ARRAY, share(conf, memory, MRJobConfig.SHUFFLE_MEMORY_LIMIT_PERCENT, 0.25f));
    mergeThreshold = share(conf, memory, MRJobConfig.SHUFFLE_MERGE_PERCENT, 0.66f);
    keptForReduce = share(conf, memory, MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT, 0);
    Declined.unless(
        largestInMemory < mergeThreshold, "one map output may pass the merge threshold");
  }

  private static long share(Configuration conf, long whole, String property, float fallback)
      throws Declined {
    float share = conf.getFloat(property, fallback);
    Declined.unless(share >= 0 && share <= 1, property + " is out of range");
    return (long) ((float) whole * share);
  }
}
