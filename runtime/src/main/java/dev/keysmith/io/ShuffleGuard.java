package dev.keysmith.io;

import dev.keysmith.layout.Layout;
import java.util.Arrays;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Stops a job that would silently give a wrong result. It reads properties by name, because
 * MapReduce's classes may be absent. Not for users.
 */
public final class ShuffleGuard {
  private static final String SORT_COMPARATOR = "mapreduce.job.output.key.comparator.class";
  private static final String GROUP_COMPARATOR = "mapreduce.job.output.group.comparator.class";
  private static final String REDUCERS = "mapreduce.job.reduces";
  private static final String HADOOP_TOTAL_ORDER =
      "org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner";

  /** Before a property's name. The value is that property's, a space, and the call to name. */
  private static final String PINNED = "keysmith.pinned.";

  private ShuffleGuard() {}

  /** Makes the job fail if a property that {@code call} relies on is changed from now on. */
  public static void pin(Configuration conf, String property, String call) {
    conf.set(PINNED + property, conf.getTrimmed(property) + " " + call);
  }

  /** Lets a property change again. */
  public static void unpin(Configuration conf, String property) {
    conf.unset(PINNED + property);
  }

  /** Fails if a pinned property has changed. */
  public static void checkPins(Configuration conf) {
    for (Map.Entry<String, String> pin : conf.getPropsWithPrefix(PINNED).entrySet()) {
      String[] valueAndCall = pin.getValue().split(" ", 2);
      String now = conf.getTrimmed(pin.getKey());
      if (!valueAndCall[0].equals(now)) {
        throw new IllegalStateException(
            String.format(
                "%s was changed from %s to %s after %s, which relies on it. Set it before that call.",
                pin.getKey().equals(REDUCERS) ? "The number of reducers" : pin.getKey(),
                valueAndCall[0],
                now,
                valueAndCall[1]));
      }
    }
  }

  /** Whether this is Hadoop's {@code TotalOrderPartitioner}, of either API, or works as it does. */
  public static boolean partitionsByWholeKeys(@Nullable Class<?> partitioner) {
    return partitioner != null
        && Arrays.stream(partitioner.getMethods())
            .filter(method -> method.getName().equals("getPartition"))
            .allMatch(method -> method.getDeclaringClass().getName().equals(HADOOP_TOTAL_ORDER));
  }

  static void check(Configuration conf, Class<?> keyClass, Layout<?> layout) {
    if (!shuffles(conf, keyClass)) {
      return;
    }
    checkPins(conf);
    Class<?> sorting = conf.getClass(SORT_COMPARATOR, null);
    Class<?> grouping = conf.getClass(GROUP_COMPARATOR, null);
    boolean generatedSort =
        sorting == null || RecordComparator.Sort.class.isAssignableFrom(sorting);
    if (generatedSort && grouping == null) {
      requireKey(keyClass, layout);
      if (layout.groupsUnequalRecords()) {
        throw new IllegalStateException(
            String.format(
                "This job shuffles %1$s without a grouping comparator, so its groups would be split over several reduce calls. Add Keysmith.configure(job, %1$s.class, <value class>)%2$s to the driver.",
                keyClass.getSimpleName(), usesHadoopTotalOrder(conf) ? ".totalOrder()" : ""));
      }
    } else if (grouping != sorting
        && groupsUnequalKeys(grouping, layout)
        && usesHadoopTotalOrder(conf)) {
      throw new IllegalStateException(
          String.format(
              "TotalOrderPartitioner compares whole keys, so it would split groups of %1$s between reducers. Use Keysmith.configure(job, %1$s.class, <value class>).totalOrder() in its place.",
              keyClass.getSimpleName()));
    }
  }

  static void requireKey(Class<?> keyClass, Layout<?> layout) {
    if (!layout.canBeKey()) {
      throw new IllegalArgumentException(
          keyClass.getSimpleName()
              + " cannot be a key: it holds a Writable that has no order. Put @GroupBy on the properties of "
              + layout.type().getSimpleName()
              + " that make a group.");
    }
  }

  private static boolean groupsUnequalKeys(@Nullable Class<?> grouping, Layout<?> layout) {
    if (grouping == null || RecordComparator.Sort.class.isAssignableFrom(grouping)) {
      return false;
    }
    return !RecordComparator.Group.class.isAssignableFrom(grouping)
        || layout.groupsUnequalRecords();
  }

  private static boolean usesHadoopTotalOrder(Configuration conf) {
    String property =
        conf.getBoolean("mapred.mapper.new-api", false)
            ? "mapreduce.job.partitioner.class"
            : "mapred.partitioner.class";
    return conf.getInt(REDUCERS, 1) > 1 && partitionsByWholeKeys(conf.getClass(property, null));
  }

  /**
   * MapFiles, {@code SequenceFile.Sorter} and samplers ask for the comparator too; they are no
   * shuffle.
   */
  private static boolean shuffles(Configuration conf, Class<?> keyClass) {
    String mapOutputKey =
        conf.getTrimmed(
            "mapreduce.map.output.key.class", conf.getTrimmed("mapreduce.job.output.key.class"));
    return conf.get("mapreduce.job.dir") != null
        && conf.getInt(REDUCERS, 1) > 0
        && keyClass.getName().equals(mapOutputKey);
  }
}
