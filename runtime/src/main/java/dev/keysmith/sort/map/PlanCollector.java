package dev.keysmith.sort.map;

import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.io.KeyType;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import dev.keysmith.sort.files.Declined;
import dev.keysmith.sort.top.TopCounter;
import dev.keysmith.sort.top.TopFilter;
import dev.keysmith.sort.total.SecondPassCheck;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * Builds a map task's pipeline from the job's plan:
 *
 * <pre>
 *   mapper, serializer, [totalOrder's check], [top's filter], the sorter or another collector
 * </pre>
 *
 * @param <K> the map output key
 * @param <V> the map output value
 */
public final class PlanCollector<K, V> implements MapOutputCollector<K, V> {
  /** The filter of {@code top} takes one part in this many of the sort buffer. */
  private static final int PARTS_FOR_TOP = 4;

  /**
   * Another collector keeps its whole buffer, because Hadoop's may need far more heap for large
   * values with a smaller one. The filter then comes on top, so it is kept to this many bytes.
   */
  private static final int FILTER_BESIDE_ANOTHER = 4 << 20;

  private @Nullable MapOutputCollector<K, V> pipeline;

  /** Hadoop makes one for each map task. */
  public PlanCollector() {}

  @Override
  public void init(Context context) throws IOException, ClassNotFoundException {
    JobConf job = context.getJobConf();
    Plan plan = Plan.applyIn(job);
    boolean checked = SecondPassCheck.isNeeded(plan, job);
    int megabytes = job.getInt(MRJobConfig.IO_SORT_MB, 100);
    int filterMemory = plan.hasTop() ? megabytes * ((1 << 20) / PARTS_FOR_TOP) : 0;
    MapSorter sorter = plan.displaces(Plan.COLLECTOR) ? null : startSorter(context, filterMemory);
    if (sorter == null && !plan.hasTop() && !checked) {
      // No stage needs the rows' bytes.
      pipeline = OtherCollector.start(context);
      return;
    }

    RowSink first = sorter != null ? sorter : new OtherCollector(context);
    if (plan.hasTop()) {
      first =
          new TopFilter(
              plan.top(),
              KeyType.of(job.getMapOutputKeyClass()).layout(),
              sorter != null ? filterMemory : Math.min(filterMemory, FILTER_BESIDE_ANOTHER),
              context.getReporter().getCounter(TopCounter.ROWS_DROPPED_BEFORE_SHUFFLE)::increment,
              first);
    }
    if (checked) {
      first = new SecondPassCheck(plan, job, first);
    }
    pipeline = new Serializing<>(context, sorter, first);
  }

  private static @Nullable MapSorter startSorter(Context context, int memoryTaken)
      throws IOException, ClassNotFoundException {
    try {
      return new MapSorter(context, memoryTaken);
    } catch (Declined | LinkageError reason) {
      Declined.log("sorts this task's output", reason);
      return null;
    }
  }

  @Override
  public void collect(K key, V value, int partition) throws IOException, InterruptedException {
    pipeline().collect(key, value, partition);
  }

  @Override
  public void flush() throws IOException, InterruptedException, ClassNotFoundException {
    pipeline().flush();
  }

  @Override
  public void close() throws IOException, InterruptedException {
    pipeline().close();
  }

  private MapOutputCollector<K, V> pipeline() {
    return Objects.requireNonNull(pipeline, "Call init first");
  }

  /** The head of the pipeline. A mapper may write from several threads, so it takes the lock. */
  private static final class Serializing<K, V> implements MapOutputCollector<K, V> {
    private final Reporter reporter;
    private final int partitions;
    private final LargeValueFile largeValue;
    private final RowSerializer<K, V> serializer;
    private final RowSink first;

    Serializing(Context context, @Nullable MapSorter sorter, RowSink first) throws IOException {
      JobConf job = context.getJobConf();
      this.first = first;
      reporter = context.getReporter();
      partitions = job.getNumReduceTasks();
      largeValue = new LargeValueFile(context, "value");
      serializer =
          sorter == null
              ? new RowSerializer<>(job, "map", largeValue, RowSerializer.HELD_VALUE, length -> {})
              : new RowSerializer<>(job, "map", largeValue, sorter.heldValue, sorter::beforeGrowth);
    }

    @Override
    public void init(Context context) {}

    @Override
    public synchronized void collect(K key, V value, int partition) throws IOException {
      reporter.progress();
      Row row = serializer.serialize(key, value);
      if (partition < 0 || partition >= partitions) {
        throw new IOException("Illegal partition for " + key + " (" + partition + ")");
      }
      first.add(row, partition);
    }

    @Override
    public synchronized void flush() throws IOException {
      serializer.free();
      first.flush();
    }

    @Override
    public synchronized void close() throws IOException {
      serializer.free();
      first.close();
    }
  }
}
