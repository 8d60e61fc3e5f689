package dev.keysmith.sort.map;

import dev.keysmith.layout.Layout;
import dev.keysmith.sort.aggregate.GroupMerger;
import dev.keysmith.sort.engine.Cursor;
import dev.keysmith.sort.engine.Merge;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.files.RunWriter;
import java.io.IOException;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Writes the subtotals of each group of a merge, for a key with aggregates. */
final class Subtotals implements Condenser {
  /** A large group writes nothing for long, so progress is reported after this many rows. */
  private static final int ROWS_PER_REPORT = 1 << 12;

  private final Layout<?> layout;
  private final LongConsumer countMerged;
  private long read;

  Subtotals(Layout<?> layout, LongConsumer countMerged) {
    this.layout = layout;
    this.countMerged = countMerged;
  }

  @Override
  public boolean followsHadoop() {
    return false;
  }

  @Override
  public void condense(Merge merge, RunWriter writer, Runnable progress) throws IOException {
    GroupMerger merger = new GroupMerger(layout);
    long writtenBefore = writer.rows();
    read = 0;
    for (Cursor row = merge.next(); row != null; ) {
      row = condenseGroup(row, merge, merger, writer, progress);
    }
    countMerged.accept(read - (writer.rows() - writtenBefore));
  }

  /** Returns the first row of the next group. */
  private @Nullable Cursor condenseGroup(
      Cursor first, Merge merge, GroupMerger merger, RunWriter writer, Runnable progress)
      throws IOException {
    Cursor row = first;
    while (row != null && merger.offer(row.bytes, row.keyAt)) {
      row = merge.next();
      if (++read % ROWS_PER_REPORT == 0) {
        progress.run();
      }
    }
    for (Row subtotal : merger.takeSubtotals()) {
      writer.append(subtotal);
    }
    return row;
  }
}
