package dev.keysmith.testing;

import dev.keysmith.hadoop.plan.KeyOrder;
import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.io.ShuffleSettings;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.IdentityReducer;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.jspecify.annotations.Nullable;

/** What one job does with a row, read from its configuration as its tasks would read it. */
final class JobSettings {
  final Class<?> keyClass;
  final RawOrder sorting;
  final RawOrder grouping;

  /** What makes the combiner's calls, or null if the job has no combiner. */
  final @Nullable RawOrder combining;

  /** Without this, Hadoop gives the combiner the keys that tie in the sort. */
  final boolean namesCombinerGrouping;

  final Partitioning partitioning;
  final Serialization serialization;

  /** Whether the shuffle key's {@code toString} ends up in the job's output. */
  final boolean printsKey;

  private final String name;
  private final Class<?> valueClass;

  JobSettings(String name, JobConf job, boolean newApi) {
    if (job.getNumReduceTasks() < 1) {
      throw new IllegalArgumentException(name + " has no reducers, so it shuffles no key.");
    }
    JobConf conf = new JobConf(job);
    // No mapper runs here, so totalOrder has no second pass to compare with its first.
    conf.setBoolean("keysmith.sampling.compare", false);
    this.name = name;
    keyClass = conf.getMapOutputKeyClass();
    valueClass = conf.getMapOutputValueClass();
    if (BeanWritable.class.isAssignableFrom(keyClass)) {
      KeyOrder order = new KeyOrder(keyClass, conf);
      sorting = new RawOrder(order.sorting);
      grouping = new RawOrder(order.grouping);
    } else {
      sorting = new RawOrder(conf.getOutputKeyComparator());
      grouping = new RawOrder(conf.getOutputValueGroupingComparator());
    }
    combining =
        new ShuffleSettings(conf).hasCombiner()
            ? new RawOrder(conf.getCombinerKeyGroupingComparator())
            : null;
    namesCombinerGrouping = conf.get(Plan.COMBINER_GROUPING) != null;
    partitioning = new Partitioning(name, conf, newApi);
    serialization = new Serialization(conf);
    printsKey = outputsKey(conf, newApi) && outputsText(conf, newApi);
  }

  /** Partitions the objects and then keeps the key's bytes, in the order that a map task does. */
  ShuffledKey shuffle(Object key, Object value) {
    Serialization.requireClass(keyClass, key, name + "'s map output key");
    Serialization.requireClass(valueClass, value, name + "'s map output value");
    Placement placement = partitioning.place(key, value);
    return new ShuffledKey(serialization.write(key), placement);
  }

  Object readKey(ShuffledKey key) {
    return serialization.read(keyClass, key.bytes);
  }

  private static boolean outputsKey(JobConf conf, boolean newApi) {
    boolean identityReducer =
        newApi
            ? conf.getClass(MRJobConfig.REDUCE_CLASS_ATTR, Reducer.class) == Reducer.class
            : conf.getReducerClass() == IdentityReducer.class;
    return identityReducer || conf.getOutputKeyClass() == conf.getMapOutputKeyClass();
  }

  private static boolean outputsText(JobConf conf, boolean newApi) {
    String property = newApi ? MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR : "mapred.output.format.class";
    Class<?> format =
        conf.getClass(
            LazyOutputFormat.OUTPUT_FORMAT, conf.getClass(property, TextOutputFormat.class));
    return TextOutputFormat.class.isAssignableFrom(format)
        || org.apache.hadoop.mapred.TextOutputFormat.class.isAssignableFrom(format);
  }
}
