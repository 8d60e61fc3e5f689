package dev.keysmith.sort.reduce;

import dev.keysmith.hadoop.plan.Plan;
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
 *   the sorter or another plug-in, [top's cut, totals, or the check of a combiner's keys], reducer
 * </pre>
 *
 * @param <K> the map output key
 * @param <V> the map output value
 */
public final class PlanShuffle<K, V> implements ShuffleConsumerPlugin<K, V> {
  private @Nullable ShuffleConsumerPlugin<K, V> source;
  private Stage stage = sorted -> sorted;

  private interface Stage {
    RawKeyValueIterator after(RawKeyValueIterator sorted) throws IOException;
  }

  /** Hadoop makes one for each reduce task. */
  public PlanShuffle() {}

  @Override
  @SuppressWarnings("unchecked") // A plug-in takes whatever the job's classes are.
  public void init(Context<K, V> context) {
    JobConf job = context.getJobConf();
    Plan plan = Plan.applyIn(job);
    Reporter reporter = context.getReporter();
    // The plan's checks allow at most one of these.
    if (plan.hasTop()) {
      stage = filter(cut(plan, reporter));
    } else if (plan.hasAggregates()) {
      stage = sorted -> new TotalledRows(sorted, plan.layout(), reporter);
    } else if (plan.hasKey() && new ShuffleSettings(job).hasCombiner()) {
      stage = filter(new CombinedKeys(plan, job, context.getReduceId().getTaskID().getId()));
    }
    source =
        plan.displaces(Plan.SHUFFLE)
            ? (ShuffleConsumerPlugin<K, V>)
                ReflectionUtils.newInstance(job.getClass(Plan.SHUFFLE, null), job)
            : SortingShuffle.create();
    source.init(context);
  }

  private static Stage filter(FilteredRows.Filter filter) {
    return sorted -> new FilteredRows(sorted, filter);
  }

  private static FilteredRows.Filter cut(Plan plan, Reporter reporter) {
    TopCut cut = new TopCut(plan.top(), plan.layout());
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
    return stage.after(source().run());
  }

  @Override
  public void close() {
    source().close();
  }

  private ShuffleConsumerPlugin<K, V> source() {
    return Objects.requireNonNull(source, "Call init first");
  }
}
