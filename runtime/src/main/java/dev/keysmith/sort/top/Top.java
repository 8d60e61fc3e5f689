package dev.keysmith.sort.top;

import dev.keysmith.io.KeyType;
import dev.keysmith.io.ShuffleGuard;
import dev.keysmith.layout.Layout;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.task.reduce.Shuffle;

/** Which rows of each group a job keeps, and how that is stored in its configuration. */
public final class Top {
  static final Wrapper COLLECTOR =
      new Wrapper(
          MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR,
          TopCollector.class,
          MapTask.MapOutputBuffer.class);
  static final Wrapper SHUFFLE =
      new Wrapper(MRConfig.SHUFFLE_CONSUMER_PLUGIN, TopShuffle.class, Shuffle.class);

  private static final String ROWS = "keysmith.top.rows";
  private static final String TIES = "keysmith.top.ties";
  private static final String OLD_COMBINER = "mapred.combiner.class";

  final int rows;
  final boolean withTies;

  /** The first {@code rows} of each group, and if asked those tied with the last of them. */
  public Top(int rows, boolean withTies) {
    if (rows < 1) {
      throw new IllegalArgumentException("The top of a group is 1 row or more, not " + rows + ".");
    }
    this.rows = rows;
    this.withTies = withTies;
  }

  static Top of(JobConf conf) {
    return new Top(conf.getInt(ROWS, 0), conf.getBoolean(TIES, false));
  }

  /** Wraps the job's collector and shuffle in the two filters. */
  public void addTo(JobConf conf) {
    if (conf.getNumReduceTasks() < 1) {
      throw new IllegalStateException("top(n) needs reducers: a map-only job makes no groups.");
    }
    checkedLayout(conf);
    conf.setInt(ROWS, rows);
    conf.setBoolean(TIES, withTies);
    COLLECTOR.wrap(conf);
    SHUFFLE.wrap(conf);
    ShuffleGuard.pin(conf, MRConfig.SHUFFLE_CONSUMER_PLUGIN, "top(n)");
  }

  /** Undoes {@link #addTo}, if it was called. */
  public static void remove(JobConf conf) {
    conf.unset(ROWS);
    conf.unset(TIES);
    COLLECTOR.unwrap(conf);
    SHUFFLE.unwrap(conf);
    ShuffleGuard.unpin(conf, MRConfig.SHUFFLE_CONSUMER_PLUGIN);
  }

  /** The key's layout, if the job sorts and groups by it: the filters read nothing else. */
  static Layout<?> checkedLayout(JobConf conf) {
    KeyType key = KeyType.of(conf.getMapOutputKeyClass());
    String bean = key.layout().type().getSimpleName();
    if (!key.layout().hasGroupBy()) {
      throw new IllegalStateException(
          String.format(
              "top(n) takes rows from each group, but %s has no @GroupBy, so each row is a group of its own. Add one; for one top of all rows, put it on a method that returns a constant.",
              bean));
    }
    Object sorting = conf.getOutputKeyComparator();
    Object grouping = conf.getOutputValueGroupingComparator();
    if (!key.isOrderedAsDeclared(sorting, grouping)) {
      throw new IllegalStateException(
          String.format(
              "top(n) ranks rows as %s declares, but this job sorts with %s and groups with %s. Declare that order with annotations, or leave top(n) out and count rows in the reducer.",
              bean, sorting.getClass().getName(), grouping.getClass().getName()));
    }
    return key.layout();
  }

  static boolean hasCombiner(JobConf conf) {
    return conf.get(OLD_COMBINER) != null || conf.get(MRJobConfig.COMBINE_CLASS_ATTR) != null;
  }

  /**
   * Hadoop may run a combiner any number of times, and each time it changes which rows are first.
   * Only never running it gives one answer.
   */
  static JobConf withoutCombiner(JobConf conf) {
    JobConf copy = new JobConf(conf);
    copy.unset(OLD_COMBINER);
    copy.unset(MRJobConfig.COMBINE_CLASS_ATTR);
    return copy;
  }
}
