package dev.keysmith.hadoop;

import dev.keysmith.hadoop.plan.GroupingTripwire;
import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.io.KeyType;
import dev.keysmith.io.ShuffleSettings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/** Sets a job up to shuffle a generated key, or to sort one of Hadoop's own keys faster. */
public final class Keysmith {
  private Keysmith() {}

  /**
   * Sets the map output classes, the grouping comparator and the sorter. A comparator, partitioner
   * or collector that you set, before or after, stands. What an earlier call set up, in this job or
   * in one whose configuration it copied, is undone.
   *
   * <p>If the key has {@code @Sum}, {@code @Min} or {@code @Max}, the reducer gets one row for each
   * group. Such a job has {@code NullWritable} values, and no combiner or comparator of your own.
   */
  public static KeysmithJob configure(
      Job job, Class<? extends BeanWritable<?>> keyClass, Class<?> valueClass) {
    // Through the Job, which refuses once it has been submitted.
    job.setMapOutputKeyClass(keyClass);
    JobConf conf = (JobConf) job.getConfiguration();
    wire(conf, keyClass, valueClass);
    return new KeysmithJob(conf, job);
  }

  /** The same, for the old {@code mapred} API. */
  public static KeysmithJob configure(
      JobConf job, Class<? extends BeanWritable<?>> keyClass, Class<?> valueClass) {
    job.setMapOutputKeyClass(keyClass);
    wire(job, keyClass, valueClass);
    return new KeysmithJob(job, null);
  }

  /**
   * Turns the sorter on for a job whose map output key is Hadoop's {@code Text}, {@code
   * BytesWritable} or one of its numbers. Nothing else about the job changes. With any other key or
   * sort comparator, Hadoop's own sort runs.
   */
  public static void useSorter(Job job) {
    KeysmithJob.requireNotSubmitted(job);
    useSorter((JobConf) job.getConfiguration());
  }

  /** The same, for the old {@code mapred} API. */
  public static void useSorter(JobConf job) {
    useSorter(Plan.resume(job), job);
  }

  private static void wire(JobConf conf, Class<?> keyClass, Class<?> valueClass) {
    KeyType key = KeyType.of(keyClass);
    if (BeanWritable.class.isAssignableFrom(valueClass)) {
      // A class from another version is better refused here than in a task.
      KeyType.layoutOf(valueClass);
    }
    conf.setMapOutputValueClass(valueClass);
    Plan plan = Plan.begin(conf, keyClass);
    // The sort comparator is registered with WritableComparator.define. Naming it here would
    // override one that the user registers.
    String generated = key.groupComparator().getName();
    String chosen = conf.get(ShuffleSettings.GROUP_COMPARATOR);
    if (key.layout().hasAggregates()) {
      plan.setAggregates();
      // Another comparator stands, for the plan's checks to refuse unless the job is map-only.
      if (chosen == null || chosen.equals(generated)) {
        plan.replace(ShuffleSettings.GROUP_COMPARATOR, GroupingTripwire.class.getName(), null);
      }
      PlugIn.installBoth(plan, conf);
      return;
    }
    if (chosen == null) {
      plan.replace(ShuffleSettings.GROUP_COMPARATOR, generated, null);
    }
    useSorter(plan, conf);
  }

  private static void useSorter(Plan plan, Configuration conf) {
    if (Plan.isSorterEnabled(conf)) {
      PlugIn.COLLECTOR.replaceDefault(plan, conf);
      PlugIn.SHUFFLE.replaceDefault(plan, conf);
    }
  }
}
