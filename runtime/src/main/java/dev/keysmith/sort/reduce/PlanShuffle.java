package dev.keysmith.sort.reduce;

import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.io.KeyType;
import dev.keysmith.io.ShuffleSettings;
import dev.keysmith.sort.top.TopCounter;
import dev.keysmith.sort.top.TopCut;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Builds a reduce task's pipeline from the job's plan:
 *
 * <pre>
 *   the sorter or another plug-in, [the check of a combiner's keys], [top's cut], reducer
 * </pre>
 *
 * @param <K> the map output key
 * @param <V> the map output value
 */
public final class PlanShuffle<K, V> implements ShuffleConsumerPlugin<K, V> {
  private @Nullable ShuffleConsumerPlugin<K, V> source;
  private FilteredRows.@Nullable Filter filter;

  /** Hadoop makes one for each reduce task. */
  public PlanShuffle() {}

  @Override
  @SuppressWarnings("unchecked") // A plug-in takes whatever the job's classes are.
  public void init(Context<K, V> context) {
    JobConf job = context.getJobConf();
    Plan plan = Plan.applyIn(job);
    // A plan with a top has no combiner.
    if (plan.hasTop()) {
      filter = cut(plan, job, context.getReporter());
    } else if (plan.hasKey() && new ShuffleSettings(job).hasCombiner()) {
      filter = new CombinedKeys(plan, job, context.getReduceId().getTaskID().getId());
    }
    source =
        plan.displaces(Plan.SHUFFLE)
            ? (ShuffleConsumerPlugin<K, V>)
                ReflectionUtils.newInstance(job.getClass(Plan.SHUFFLE, null), job)
            : SortingShuffle.create();
    source.init(context);
  }

  private static FilteredRows.Filter cut(Plan plan, JobConf job, Reporter reporter) {
    TopCut cut = new TopCut(plan.top(), KeyType.of(job.getMapOutputKeyClass()).layout());
    Counters.Counter dropped = reporter.getCounter(TopCounter.ROWS_DROPPED_AFTER_SHUFFLE);
    return (key, at, length) -> {
      if (cut.takes(key, at)) {
        return true;
      }
      dropped.increment(1);
      reporter.progress();
      return false;
    };
  }

  @Override
  public RawKeyValueIterator run() throws IOException, InterruptedException {
    RawKeyValueIterator sorted = source().run();
    return filter == null ? sorted : new FilteredRows(sorted, filter);
  }

  @Override
  public void close() {
    source().close();
  }

  private ShuffleConsumerPlugin<K, V> source() {
    return Objects.requireNonNull(source, "Call init first");
  }
}
