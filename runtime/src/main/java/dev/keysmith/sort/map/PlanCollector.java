package dev.keysmith.sort.map;

import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.sort.aggregate.AggregateCounter;
import dev.keysmith.sort.aggregate.GroupTable;
import dev.keysmith.sort.engine.HoldingStage;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import dev.keysmith.sort.files.Declined;
import dev.keysmith.sort.top.Contenders;
import dev.keysmith.sort.top.TopCounter;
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
 *   mapper, serializer, [totalOrder's check], [a table], the sorter or another collector
 * </pre>
 *
 * <p>The table is that of a top, or of a key with aggregates.
 *
 * @param <K> the map output key
 * @param <V> the map output value
 */
public final class PlanCollector<K, V> implements MapOutputCollector<K, V> {
  /** A top's table takes one part in this many of the sort buffer. */
  private static final int PARTS_FOR_TOP = 4;

  /** The same for aggregates. Where their table pays, it leaves the sorter little to hold. */
  private static final int PARTS_FOR_AGGREGATES = 2;

  /**
   * Another collector keeps its whole buffer, because Hadoop's may need far more heap for large
   * values with a smaller one. The table then comes on top, so it is kept to this many bytes.
   */
  private static final int TABLE_BESIDE_ANOTHER = 4 << 20;

  private @Nullable MapOutputCollector<K, V> pipeline;

  /** Hadoop makes one for each map task. */
  public PlanCollector() {}

  @Override
  public void init(Context context) throws IOException, ClassNotFoundException {
    JobConf job = context.getJobConf();
    Plan plan = Plan.applyIn(job);
    boolean checked = SecondPassCheck.isNeeded(plan, job);
    int megabytes = job.getInt(MRJobConfig.IO_SORT_MB, 100);
    boolean hasTable = plan.hasTop() || plan.hasAggregates();
    int parts = plan.hasTop() ? PARTS_FOR_TOP : PARTS_FOR_AGGREGATES;
    int tableMemory = hasTable ? megabytes * ((1 << 20) / parts) : 0;
    MapSorter sorter =
        plan.displaces(Plan.COLLECTOR) ? null : startSorter(plan, context, tableMemory);
    if (sorter == null && !hasTable && !checked) {
      // No stage needs the rows' bytes.
      pipeline = OtherCollector.start(context);
      return;
    }
    RowSink first = sorter != null ? sorter : new OtherCollector(context);
    if (hasTable) {
      int memory = sorter != null ? tableMemory : Math.min(tableMemory, TABLE_BESIDE_ANOTHER);
      first = table(plan, memory, context.getReporter(), first);
    }
    if (checked) {
      first = new SecondPassCheck(plan, job, first);
    }
    pipeline = new Serializing<>(context, sorter, first);
  }

  private static RowSink table(Plan plan, int memory, Reporter reporter, RowSink next) {
    return plan.hasTop()
        ? new HoldingStage(
            new Contenders(plan.top(), plan.layout(), memory),
            reporter.getCounter(TopCounter.ROWS_DROPPED_BEFORE_SHUFFLE)::increment,
            next)
        : GroupTable.stage(
            plan.layout(),
            memory,
            reporter.getCounter(AggregateCounter.ROWS_MERGED_BEFORE_SORT)::increment,
            next);
  }

  private static @Nullable MapSorter startSorter(Plan plan, Context context, int memoryTaken)
      throws IOException, ClassNotFoundException {
    Subtotals subtotals =
        plan.hasAggregates()
            ? new Subtotals(
                plan.layout(),
                context.getReporter().getCounter(AggregateCounter.ROWS_MERGED_BEFORE_SHUFFLE)
                    ::increment)
            : null;
    try {
      return new MapSorter(context, memoryTaken, subtotals);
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
    private final RowSerializer<K, V> serializer;
    private final RowSink first;

    Serializing(Context context, @Nullable MapSorter sorter, RowSink first) throws IOException {
      JobConf job = context.getJobConf();
      this.first = first;
      reporter = context.getReporter();
      partitions = job.getNumReduceTasks();
      LargeValueFile largeValue = new LargeValueFile(context, "value");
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
