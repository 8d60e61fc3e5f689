package dev.keysmith.sort.map;

import dev.keysmith.layout.Layout;
import dev.keysmith.sort.aggregate.GroupMerger;
import dev.keysmith.sort.engine.Cursor;
import dev.keysmith.sort.engine.Merge;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.files.RunWriter;
import java.io.IOException;
import java.util.function.LongConsumer;

/** Writes the subtotals of each group of a merge, for a key with aggregates. */
final class Subtotals implements Condenser {
  /** A large group writes nothing for long, so progress is reported after this many rows. */
  private static final int ROWS_PER_REPORT = 1 << 12;

  private final Layout<?> layout;
  private final LongConsumer countMerged;

  Subtotals(Layout<?> layout, LongConsumer countMerged) {
    this.layout = layout;
    this.countMerged = countMerged;
  }

  @Override
  public void condense(Merge merge, RunWriter writer, Runnable progress) throws IOException {
    GroupMerger merger = new GroupMerger(layout);
    long writtenBefore = writer.rows();
    long read = 0;
    for (Cursor row = merge.next(); row != null; ) {
      while (row != null && merger.offer(row.bytes, row.keyAt)) {
        row = merge.next();
        if (++read % ROWS_PER_REPORT == 0) {
          progress.run();
        }
      }
      for (Row subtotal : merger.takeSubtotals()) {
        writer.append(subtotal);
      }
    }
    countMerged.accept(read - (writer.rows() - writtenBefore));
  }
}
