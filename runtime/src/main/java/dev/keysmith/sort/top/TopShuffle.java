package dev.keysmith.sort.top;

import dev.keysmith.layout.Layout;
import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.task.reduce.Shuffle;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Runs the job's shuffle, and lets only the top rows through to the reducer.
 *
 * @param <K> the map output key
 * @param <V> the map output value
 */
@SuppressWarnings("NullAway.Init") // Hadoop calls init first.
public final class TopShuffle<K, V> implements ShuffleConsumerPlugin<K, V> {
  private ShuffleConsumerPlugin<K, V> shuffle;
  private Top top;
  private Layout<?> layout;
  private Reporter reporter;

  /** Hadoop makes one for each reduce task. */
  public TopShuffle() {}

  @Override
  @SuppressWarnings("unchecked") // A shuffle takes whatever the job's classes are.
  public void init(Context<K, V> context) {
    JobConf job = context.getJobConf();
    if (Top.hasCombiner(job) && !Top.COLLECTOR.isInPlace(job)) {
      throw new IllegalStateException(
          "The map output collector was set after top(n), so the combiner has merged rows that were still to be ranked. Set the collector before that call.");
    }
    layout = Top.checkedLayout(job);
    top = Top.of(job);
    reporter = context.getReporter();
    JobConf conf = Top.withoutCombiner(job);
    Top.remove(conf);
    shuffle =
        (ShuffleConsumerPlugin<K, V>)
            ReflectionUtils.newInstance(
                conf.getClass(MRConfig.SHUFFLE_CONSUMER_PLUGIN, Shuffle.class), conf);
    shuffle.init(
        new Context<>(
            context.getReduceId(),
            conf,
            context.getLocalFS(),
            context.getUmbilical(),
            context.getLocalDirAllocator(),
            reporter,
            context.getCodec(),
            /* combinerClass= */ null,
            /* combineCollector= */ null,
            context.getSpilledRecordsCounter(),
            context.getReduceCombineInputCounter(),
            context.getShuffledMapsCounter(),
            context.getReduceShuffleBytes(),
            context.getFailedShuffleCounter(),
            context.getMergedMapOutputsCounter(),
            context.getStatus(),
            context.getCopyPhase(),
            context.getMergePhase(),
            context.getReduceTask(),
            context.getMapOutputFile(),
            context.getLocalMapFiles()));
  }

  @Override
  public RawKeyValueIterator run() throws IOException, InterruptedException {
    return new TopRows(shuffle.run(), top, layout, reporter);
  }

  @Override
  public void close() {
    shuffle.close();
  }
}
