package dev.keysmith.io;

import dev.keysmith.layout.Layout;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Stops a job that would shuffle a generated key into the wrong groups. It needs no plan, because
 * the usual cause is a forgotten {@code Keysmith.configure}: the generated comparators, and keys
 * with aggregates, call it when they are handed a configuration.
 */
final class ShuffleGuard {
  private ShuffleGuard() {}

  static void check(Configuration conf, Class<?> keyClass, Layout<?> layout) {
    ShuffleSettings job = new ShuffleSettings(conf);
    String shuffled = job.shuffledKey();
    if (shuffled == null) {
      return;
    }
    String fault =
        shuffled.equals(keyClass.getName())
            ? faultInShuffling(job, keyClass, layout)
            : faultInComparing(job, keyClass, shuffled);
    if (fault != null && !isAskedByAFile()) {
      throw new IllegalStateException(fault);
    }
  }

  private static @Nullable String faultInShuffling(
      ShuffleSettings job, Class<?> keyClass, Layout<?> layout) {
    Class<?> sorting = job.sortComparator();
    Class<?> grouping = job.groupComparator();
    String name = keyClass.getSimpleName();
    String configure = "Keysmith.configure(job, " + name + ".class, <value class>)";
    if (layout.hasAggregates() && !job.aggregates(keyClass)) {
      return String.format(
          "This job shuffles %s, whose @Sum, @Min and @Max would not be applied. Add Keysmith.configure(job, %1$s.class, NullWritable.class) to the driver.",
          name);
    }
    boolean generatedSort =
        sorting == null || RecordComparator.Sort.class.isAssignableFrom(sorting);
    if (generatedSort
        && (grouping == null || RecordComparator.isOfAnotherKey(grouping, keyClass.getName()))) {
      if (!layout.canBeKey()) {
        return KeyType.whyNoKey(keyClass, layout);
      }
      return grouping == null && !layout.groupsUnequalRecords()
          ? null
          : String.format(
              "This job shuffles %s without its grouping comparator, so its groups would be split over several reduce calls. Add %s%s to the driver.",
              name, configure, job.usesHadoopTotalOrder() ? ".totalOrder()" : "");
    }
    if (grouping == sorting || !groupsUnequalKeys(grouping, layout)) {
      return null;
    }
    if (job.ignoresGroupComparator()) {
      return String.format(
          "Tez ignores the grouping comparator in a job of the old mapred API, so it would split groups of %s over several reduce calls. Use the mapreduce API, or run this job with mapreduce.framework.name=yarn.",
          name);
    }
    return job.usesHadoopTotalOrder()
        ? String.format(
            "TotalOrderPartitioner compares whole keys, so it would split groups of %s between reducers. Use %s.totalOrder() in its place.",
            name, configure)
        : null;
  }

  /** The job shuffles another key, and may have kept this key's comparators from a copy. */
  private static @Nullable String faultInComparing(
      ShuffleSettings job, Class<?> keyClass, String shuffled) {
    boolean named =
        Arrays.asList(job.sortComparator(), job.groupComparator()).stream()
            .anyMatch(type -> type != null && type.getEnclosingClass() == keyClass);
    return named
        ? String.format(
            "This job shuffles %s, but has a comparator of %s, as when its configuration is copied from another job. For a generated key, call Keysmith.configure. For any other, unset %s and %s.",
            shuffled,
            keyClass.getSimpleName(),
            ShuffleSettings.SORT_COMPARATOR,
            ShuffleSettings.GROUP_COMPARATOR)
        : null;
  }

  private static boolean groupsUnequalKeys(@Nullable Class<?> grouping, Layout<?> layout) {
    if (grouping == null || RecordComparator.Sort.class.isAssignableFrom(grouping)) {
      return false;
    }
    return !RecordComparator.Group.class.isAssignableFrom(grouping)
        || layout.groupsUnequalRecords();
  }

  /**
   * A sorted file asks for the comparator too. {@code MultipleOutputs} gives it a copy of the
   * task's configuration that names the file's key as the job's, so only the caller tells the two
   * apart.
   */
  private static boolean isAskedByAFile() {
    return Arrays.stream(new Throwable().getStackTrace())
        .map(StackTraceElement::getClassName)
        .anyMatch(
            caller ->
                caller.startsWith("org.apache.hadoop.io.MapFile")
                    || caller.startsWith("org.apache.hadoop.io.SequenceFile"));
  }
}
