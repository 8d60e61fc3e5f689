package dev.keysmith.sort.reduce;

import dev.keysmith.layout.Layout;
import dev.keysmith.sort.aggregate.AggregateCounter;
import dev.keysmith.sort.aggregate.GroupMerger;
import dev.keysmith.sort.engine.Row;
import java.io.IOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Progress;

/** A stage on the reduce side: the total of each group of sorted rows. */
final class TotalledRows implements RawKeyValueIterator {
  /** The counter takes a lock, so it is raised for this many rows at once. */
  private static final int ROWS_PER_REPORT = 1 << 12;

  private final RawKeyValueIterator sorted;
  private final GroupMerger merger;
  private final Reporter reporter;
  private final Counters.Counter merged;
  private final DataInputBuffer key = new DataInputBuffer();
  private final DataInputBuffer noValue = new DataInputBuffer();

  /** Whether {@link #sorted} is at a row that has yet to be merged. */
  private boolean hasRow;

  private int unreported;

  TotalledRows(RawKeyValueIterator sorted, Layout<?> layout, Reporter reporter) throws IOException {
    this.sorted = sorted;
    this.reporter = reporter;
    merger = new GroupMerger(layout);
    merged = reporter.getCounter(AggregateCounter.ROWS_MERGED_AFTER_SHUFFLE);
    hasRow = sorted.next();
  }

  @Override
  public boolean next() throws IOException {
    while (hasRow) {
      boolean merges = !merger.isEmpty();
      DataInputBuffer row = sorted.getKey();
      if (!merger.offer(row.getData(), row.getPosition())) {
        break;
      }
      if (merges && ++unreported == ROWS_PER_REPORT) {
        report();
      }
      hasRow = sorted.next();
    }
    if (!hasRow) {
      report();
    }
    if (merger.isEmpty()) {
      return false;
    }
    Row total = merger.takeTotal();
    key.reset(total.bytes, total.keyAt(), total.end - total.keyAt());
    return true;
  }

  private void report() {
    merged.increment(unreported);
    unreported = 0;
    reporter.progress();
  }

  @Override
  public DataInputBuffer getKey() {
    return key;
  }

  @Override
  public DataInputBuffer getValue() {
    return noValue;
  }

  @Override
  public Progress getProgress() {
    return sorted.getProgress();
  }

  @Override
  public void close() throws IOException {
    sorted.close();
  }
}
