package dev.keysmith.hadoop.plan;

import dev.keysmith.io.ShuffleSettings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.io.RawComparator;
import org.jspecify.annotations.Nullable;

/**
 * The grouping comparator of a job with a top or aggregates, until the shuffle plug-in that applies
 * them puts the real one in its place. So no engine can group rows without that stage.
 */
public final class GroupingTripwire extends Configured implements RawComparator<Object> {
  /** Hadoop makes one if the plug-in has not run. */
  public GroupingTripwire() {}

  @Override
  public void setConf(@Nullable Configuration conf) {
    super.setConf(conf);
    if (conf != null && new ShuffleSettings(conf).isReduceTask()) {
      throw refusal();
    }
  }

  @Override
  public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
    throw refusal();
  }

  @Override
  public int compare(Object unused, Object unusedToo) {
    throw refusal();
  }

  private IllegalStateException refusal() {
    Configuration conf = getConf();
    if (conf != null) {
      Plan plan = Plan.of(conf);
      if (plan.hasTop() || plan.hasAggregates()) {
        return JobChecks.shufflePlugInMissing(plan, conf);
      }
    }
    return new IllegalStateException(
        "This job has the grouping comparator of a job with top(n) or aggregates, and Keysmith's shuffle plug-in did not run to replace it. If the configuration is a copy, call Keysmith.configure anew, or unset "
            + ShuffleSettings.GROUP_COMPARATOR
            + ".");
  }
}
