package dev.keysmith.spark;

import dev.keysmith.hadoop.plan.Top;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.aggregate.GroupMerger;
import dev.keysmith.sort.engine.Cursor;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.top.TopCut;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * A task's pipeline after the shuffle.
 *
 * <pre>
 *   blocks, sorter, [top's cut or the merger of aggregates]
 * </pre>
 */
final class SortedRows<T> {
  private final TaskContext task = TaskContext.get();
  private final Layout<T> layout;
  private final @Nullable Configuration conf;
  private final @Nullable TopCut cut;
  private final @Nullable GroupMerger merger;
  private final BlockSorter sorter;

  /** With aggregates: the first row of the next group. */
  private @Nullable Cursor unmerged;

  private boolean ended;

  /** The user's code may catch a failure, and must then neither get later rows nor succeed. */
  private @Nullable Throwable failure;

  /** The current row's record is in here, at {@link #keyAt}. */
  byte[] bytes = {};

  int keyAt;

  /**
   * Fetches and sorts at once, as Spark's own sort does. So a fetch that fails reaches Spark, which
   * repeats it, and not the user's code.
   */
  SortedRows(ShufflePlan<T> plan, Iterator<Tuple2<Integer, Block>> blocks) throws IOException {
    layout = plan.layout();
    conf = plan.conf();
    Top top = plan.top();
    cut = top == null ? null : new TopCut(top, layout);
    merger = layout.hasAggregates() ? new GroupMerger(layout) : null;
    sorter = new BlockSorter(task, blocks);
    unmerged = merger == null ? null : sorter.next();
    task.addTaskCompletionListener(new OnTaskEnd(this::refuseSuccessAfterFailure));
  }

  private void refuseSuccessAfterFailure() {
    if (!task.isFailed()) {
      checkFailure();
    }
  }

  private void checkFailure() {
    if (failure != null) {
      throw new IllegalStateException("Reading the sorted rows failed: " + failure, failure);
    }
  }

  /** Moves to the next row, if there is one. */
  boolean advance() {
    checkFailure();
    try {
      ended = ended || !(merger == null ? findKept() : findTotal(merger));
      return !ended;
    } catch (IOException e) {
      failure = e;
      throw new UncheckedIOException(e.getMessage(), e);
    } catch (Throwable e) {
      // Spark throws checked exceptions of its own, undeclared.
      failure = e;
      throw e;
    }
  }

  private boolean findKept() throws IOException {
    for (Cursor row; (row = sorter.next()) != null; ) {
      if (cut == null || cut.takes(row.bytes, row.keyAt)) {
        moveTo(row.bytes, row.keyAt);
        return true;
      }
    }
    return false;
  }

  private boolean findTotal(GroupMerger group) throws IOException {
    Cursor row = unmerged;
    while (row != null && group.offer(row.bytes, row.keyAt)) {
      row = sorter.next();
    }
    unmerged = row;
    if (group.isEmpty()) {
      return false;
    }
    Row total = group.takeTotal();
    moveTo(total.bytes, total.keyAt());
    return true;
  }

  private void moveTo(byte[] array, int at) {
    // Storing a reference costs the garbage collector more than comparing it.
    if (bytes != array) {
      bytes = array;
    }
    keyAt = at;
  }

  /** A new bean from the current row. */
  T decode() {
    return layout.decodeRecord(bytes, keyAt, conf);
  }
}
