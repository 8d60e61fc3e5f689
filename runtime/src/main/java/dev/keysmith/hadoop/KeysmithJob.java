package dev.keysmith.hadoop;

import dev.keysmith.hadoop.plan.GroupingTripwire;
import dev.keysmith.hadoop.plan.JobChecks;
import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.hadoop.plan.Top;
import dev.keysmith.io.ShuffleSettings;
import dev.keysmith.sort.total.RangePartitioner;
import dev.keysmith.sort.total.SamplingJob;
import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/** A job that {@link Keysmith#configure} has set up, and the patterns that can be added to it. */
public final class KeysmithJob {
  /** Hadoop expands this when it is read, so a grouping comparator that is set later counts too. */
  private static final String AS_THE_REDUCER = "${" + ShuffleSettings.GROUP_COMPARATOR + "}";

  private final JobConf conf;

  /** Null where the driver gave a {@code JobConf}. */
  private final @Nullable Job job;

  KeysmithJob(JobConf conf, @Nullable Job job) {
    this.conf = conf;
    this.job = job;
  }

  /**
   * Gives the reducer only the first {@code n} rows of each group. Rows that cannot be among them
   * are dropped before the shuffle.
   *
   * @throws IllegalArgumentException if {@code n} is less than 1
   * @throws IllegalStateException if the key has aggregates or no {@code @GroupBy}, or the job has
   *     no reducers, a combiner or a comparator of your own
   */
  public KeysmithJob top(int n) {
    return add(new Top(n, false));
  }

  /**
   * As {@link #top}, and also the rows that equal the {@code n}th in every {@code @SortAsc} and
   * {@code @SortDesc} property.
   */
  public KeysmithJob topWithTies(int n) {
    return add(new Top(n, true));
  }

  private KeysmithJob add(Top top) {
    Plan plan = plan();
    JobChecks.checkTop(top, plan, conf);
    plan.setTop(top);
    plan.replace(ShuffleSettings.GROUP_COMPARATOR, GroupingTripwire.class.getName(), null);
    return runStages(plan);
  }

  /**
   * Gives the combiner one call for each group, where by default it gets one for each distinct key.
   * It must write keys of the group that it was given, in their order, or the job fails.
   */
  public KeysmithJob combineByGroup() {
    Plan plan = plan();
    plan.setCombinesByGroup();
    if (!plan.isInPlace(Plan.COMBINER_GROUPING)) {
      plan.replace(Plan.COMBINER_GROUPING, AS_THE_REDUCER, conf.getRaw(Plan.COMBINER_GROUPING));
    }
    return runStages(plan);
  }

  /**
   * Gives each reducer a range of whole groups, so that the part files, in name order, are one
   * sorted sequence. Call it once the input, the mapper and the number of reducers are set: it runs
   * the mapper over the input in a job of its own, to sample the keys.
   *
   * @throws IOException if the input cannot be read or the sampling job fails
   * @throws IllegalStateException if the job has no reducers or a partitioner of your own, or if no
   *     range could keep the key's {@code @PartitionBy} properties together
   */
  public KeysmithJob totalOrder() throws IOException {
    Plan plan = plan();
    JobChecks.requireReducers("totalOrder()", new ShuffleSettings(conf));
    // As Hadoop will decide when the job is submitted.
    boolean newApi =
        conf.getBoolean(
            ShuffleSettings.NEW_MAPPER_API,
            (job != null || conf.get(MRJobConfig.MAP_CLASS_ATTR) != null)
                && conf.get(ShuffleSettings.OLD_MAPPER) == null);
    String property = newApi ? ShuffleSettings.NEW_PARTITIONER : ShuffleSettings.OLD_PARTITIONER;
    Class<?> partitioner = conf.getClass(property, null);
    if (partitioner != RangePartitioner.class
        && !ShuffleSettings.isHashPartitioner(partitioner)
        && !ShuffleSettings.partitionsByWholeKeys(partitioner)) {
      throw new IllegalStateException(
          "totalOrder() chooses the reducers itself, but this job has a partitioner of its own, "
              + conf.get(property)
              + ". Leave one of them out.");
    }
    plan.setRanges(SamplingJob.makeRanges(conf, plan.order(), newApi));
    plan.replace(property, RangePartitioner.class.getName(), null);
    return runStages(plan);
  }

  /** Each of a job's setters fails once it has been submitted, so this calls one to no effect. */
  static void requireNotSubmitted(Job job) {
    job.setNumReduceTasks(job.getNumReduceTasks());
  }

  private Plan plan() {
    if (job != null) {
      requireNotSubmitted(job);
    }
    Plan plan = Plan.of(conf);
    if (!plan.hasKey()) {
      throw new IllegalStateException(
          "The job's map output key class was changed after Keysmith.configure. Call that anew.");
    }
    return plan;
  }

  private KeysmithJob runStages(Plan plan) {
    PlugIn.installBoth(plan, conf);
    return this;
  }
}
