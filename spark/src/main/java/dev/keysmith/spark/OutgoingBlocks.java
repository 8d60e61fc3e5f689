package dev.keysmith.spark;

import dev.keysmith.hadoop.plan.Top;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.aggregate.GroupTable;
import dev.keysmith.sort.engine.HoldingStage;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import dev.keysmith.sort.range.Ranges;
import dev.keysmith.sort.top.Contenders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.function.LongConsumer;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * A task's pipeline before the shuffle. It reads beans only as Spark's writer asks for blocks.
 *
 * <pre>
 *   beans, encoder, [the table of a top or of aggregates], packer
 * </pre>
 *
 * <p>A row's partition depends on its bytes alone, and what a table leaves undone is done after the
 * shuffle. So a task that runs again gives the same result, even if its input is in another order.
 */
final class OutgoingBlocks<T> implements Iterator<Tuple2<Integer, Block>> {
  private static final int PACKER_MEMORY = 8 << 20;
  private static final int TABLE_MEMORY = 32 << 20;

  private final Iterator<T> beans;
  private final Layout<T> layout;
  private final int partitions;
  private final @Nullable Ranges ranges;
  private final RowEncoder<T> encoder;
  private final Reservation memory = new Reservation(TaskContext.get());
  private final Queue<Tuple2<Integer, Block>> packed = new ArrayDeque<>();

  /** Null once it has been flushed. */
  private @Nullable RowSink pipeline;

  private OutgoingBlocks(ShufflePlan<T> plan, Iterator<T> beans) {
    this.beans = beans;
    layout = plan.layout();
    partitions = plan.partitions;
    ranges = plan.ranges();
    encoder = new RowEncoder<>(layout);
    pipeline = new BlockPacker(partitions, memory.reserveShares(1, PACKER_MEMORY), packed);
    Top top = plan.top();
    if (top != null || layout.hasAggregates()) {
      // A table hands over all its rows at once, so as much again may wait in blocks.
      int bytes = memory.reserveShares(2, TABLE_MEMORY);
      LongConsumer uncounted = rowsSaved -> {};
      pipeline =
          top != null
              ? new HoldingStage(new Contenders(top, layout, bytes), uncounted, pipeline)
              : GroupTable.stage(layout, bytes, uncounted, pipeline);
    }
  }

  @Override
  public boolean hasNext() {
    if (packed.isEmpty() && pipeline != null) {
      try {
        packMore(pipeline);
      } catch (IOException e) {
        throw new UncheckedIOException(e.getMessage(), e);
      }
    }
    if (packed.isEmpty()) {
      memory.release();
    }
    return !packed.isEmpty();
  }

  private void packMore(RowSink sink) throws IOException {
    while (packed.isEmpty()) {
      if (!beans.hasNext()) {
        pipeline = null;
        sink.flush();
        sink.close();
        return;
      }
      Row row = encoder.encode(beans.next());
      sink.add(row, partitionOf(row.bytes, row.keyAt()));
    }
  }

  /** Without ranges it is the choice of Hadoop's {@code HashPartitioner}. */
  private int partitionOf(byte[] key, int at) {
    return ranges != null
        ? ranges.partitionOf(key, at)
        : (layout.hashRecord(key, at) & Integer.MAX_VALUE) % partitions;
  }

  @Override
  public Tuple2<Integer, Block> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return packed.remove();
  }

  /** Starts one in each task. */
  static final class Factory<T> implements FlatMapFunction<Iterator<T>, Tuple2<Integer, Block>> {
    private static final long serialVersionUID = 1;

    private final ShufflePlan<T> plan;

    Factory(ShufflePlan<T> plan) {
      this.plan = plan;
    }

    @Override
    public Iterator<Tuple2<Integer, Block>> call(Iterator<T> beans) {
      return new OutgoingBlocks<>(plan, beans);
    }
  }
}
