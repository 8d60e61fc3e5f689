package dev.keysmith.hadoop;

import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.sort.map.PlanCollector;
import dev.keysmith.sort.reduce.PlanShuffle;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The two places at which Keysmith enters a task. */
enum PlugIn {
  // Class literals, so that a tool that shrinks or relocates a jar sees them; and only on demand,
  // so that a job without the sorter loads none of Hadoop's private classes.
  COLLECTOR(
      Plan.COLLECTOR,
      "org.apache.hadoop.mapred.MapTask$MapOutputBuffer",
      () -> PlanCollector.class),
  SHUFFLE(Plan.SHUFFLE, "org.apache.hadoop.mapreduce.task.reduce.Shuffle", () -> PlanShuffle.class);

  private final String property;
  private final String hadoops;

  @SuppressWarnings("ImmutableEnumChecker") // The lambdas have no state.
  private final Supplier<Class<?>> ours;

  PlugIn(String property, String hadoops, Supplier<Class<?>> ours) {
    this.property = property;
    this.hadoops = hadoops;
    this.ours = ours;
  }

  /** For the sorter, which only makes a job faster: a plug-in that someone chose stands. */
  void replaceDefault(Plan plan, Configuration conf) {
    if (chosen(conf) == null) {
      install(plan, conf);
    }
  }

  /** For a stage: a plug-in that someone chose runs behind Keysmith's. */
  static void installBoth(Plan plan, Configuration conf) {
    COLLECTOR.install(plan, conf);
    SHUFFLE.install(plan, conf);
  }

  private void install(Plan plan, Configuration conf) {
    // A task would ignore the job's value of a final setting.
    if (!plan.isInPlace(property) && !conf.getFinalParameters().contains(property)) {
      plan.replace(property, ours.get().getName(), chosen(conf));
    }
  }

  /** The plug-in that the user or the cluster chose, or null if there is only Hadoop's default. */
  private @Nullable String chosen(Configuration conf) {
    String current = conf.getTrimmed(property);
    boolean isDefault = hadoops.equals(current) && isInherited(conf);
    return isDefault || current == null || current.equals(ours.get().getName()) ? null : current;
  }

  /** Whether the value comes from Hadoop's or the cluster's files, not from this job's author. */
  private boolean isInherited(Configuration conf) {
    String[] sources = conf.getPropertySources(property);
    return sources == null
        || sources.length == 0
        || sources[0].endsWith("-default.xml")
        || sources[0].endsWith("-site.xml");
  }
}
