package dev.keysmith.io;

import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * What a configuration says of a job's shuffle, in either API. It reads properties by name, because
 * MapReduce's classes may be absent, and knows the names to which Tez moves them. Not for users.
 */
public final class ShuffleSettings {
  public static final String SORT_COMPARATOR = "mapreduce.job.output.key.comparator.class";
  public static final String GROUP_COMPARATOR = "mapreduce.job.output.group.comparator.class";
  public static final String NEW_PARTITIONER = "mapreduce.job.partitioner.class";
  public static final String OLD_PARTITIONER = "mapred.partitioner.class";
  public static final String NEW_MAPPER_API = "mapred.mapper.new-api";
  public static final String OLD_MAPPER = "mapred.mapper.class";

  /** The name of the key whose aggregates {@code Keysmith.configure} has set up. */
  public static final String AGGREGATED_KEY = "keysmith.plan.aggregates";

  private static final String TEZ_KEY = "tez.runtime.key.class";
  private static final String HADOOP_TOTAL_ORDER =
      "org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner";

  private final Configuration conf;

  /** A view, which follows later changes. */
  public ShuffleSettings(Configuration conf) {
    this.conf = conf;
  }

  /** The name of the map output key's class, if one is set for the map output itself. */
  public @Nullable String mapOutputKey() {
    return conf.getTrimmed(nameOf("mapreduce.map.output.key.class", TEZ_KEY));
  }

  /** The name of the class that a submitted job shuffles; null for any other configuration. */
  public @Nullable String shuffledKey() {
    if (conf.get("mapreduce.job.dir") == null || reducers() == 0) {
      return null;
    }
    String key = mapOutputKey();
    return key != null ? key : conf.getTrimmed("mapreduce.job.output.key.class");
  }

  /** The name of the map output value's class, if one is set for the map output itself. */
  public @Nullable String mapOutputValue() {
    return conf.getTrimmed(nameOf("mapreduce.map.output.value.class", "tez.runtime.value.class"));
  }

  boolean aggregates(Class<?> keyClass) {
    return keyClass.getName().equals(conf.getRaw(AGGREGATED_KEY));
  }

  /** The number of reducers. */
  public int reducers() {
    return conf.getInt("mapreduce.job.reduces", 1);
  }

  /** The sort comparator, if the job names one. */
  public @Nullable Class<?> sortComparator() {
    return conf.getClass(nameOf(SORT_COMPARATOR, "tez.runtime.key.comparator.class"), null);
  }

  /** The grouping comparator, if the job names one. */
  public @Nullable Class<?> groupComparator() {
    return conf.getClass(
        nameOf(GROUP_COMPARATOR, "tez.runtime.key.secondary.comparator.class"), null);
  }

  /** The name of the mapper's class, if one is set. */
  public @Nullable String mapper() {
    return conf.getTrimmed("mapreduce.job.map.class", conf.getTrimmed(OLD_MAPPER));
  }

  /** Whether the job has a combiner. */
  public boolean hasCombiner() {
    return conf.get("mapreduce.job.combine.class") != null
        || conf.get("mapred.combiner.class") != null;
  }

  /** Whether this is the configuration of a running reduce task. */
  public boolean isReduceTask() {
    return !conf.getBoolean("mapreduce.task.ismap", true);
  }

  /** The property that names a submitted job's partitioner. */
  public String partitionerProperty() {
    return usesNewApi() ? NEW_PARTITIONER : OLD_PARTITIONER;
  }

  /** Whether a submitted job has Hadoop's default partitioner. */
  public boolean partitionsByHash() {
    return isHashPartitioner(conf.getClass(partitionerProperty(), null));
  }

  /** Whether this is Hadoop's default partitioner, of either API, for which null stands too. */
  public static boolean isHashPartitioner(@Nullable Class<?> partitioner) {
    return partitioner == null
        || partitioner.getName().equals("org.apache.hadoop.mapred.lib.HashPartitioner")
        || partitioner
            .getName()
            .equals("org.apache.hadoop.mapreduce.lib.partition.HashPartitioner");
  }

  /** Whether this is Hadoop's {@code TotalOrderPartitioner}, of either API, or works as it does. */
  public static boolean partitionsByWholeKeys(@Nullable Class<?> partitioner) {
    return partitioner != null
        && Arrays.stream(partitioner.getMethods())
            .filter(method -> method.getName().equals("getPartition"))
            .allMatch(method -> method.getDeclaringClass().getName().equals(HADOOP_TOTAL_ORDER));
  }

  boolean usesHadoopTotalOrder() {
    return reducers() > 1 && partitionsByWholeKeys(conf.getClass(partitionerProperty(), null));
  }

  /** Tez groups the rows for a reducer of the old API by the sort comparator. */
  boolean ignoresGroupComparator() {
    return conf.get(TEZ_KEY) != null && !usesNewApi();
  }

  private boolean usesNewApi() {
    return conf.getBoolean(NEW_MAPPER_API, false);
  }

  /** Tez unsets each property that it moves, so Hadoop's name counts wherever it is set. */
  private String nameOf(String hadoops, String tezs) {
    return conf.get(hadoops) != null ? hadoops : tezs;
  }
}
