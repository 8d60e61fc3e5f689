package dev.keysmith.sort.aggregate;

import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Stands before a {@link GroupTable} that has outgrown the processor's cache. Each look-up would
 * then wait for memory twice. So this gathers a few rows, and has the table fetch all their groups
 * at once, in about the time of one.
 */
final class Prefetcher implements RowSink {
  /** About as many cache misses as a processor can overlap, and a few more. */
  static final int ROWS = 32;

  /** A longer row takes more time to copy than its look-up waits. */
  private static final int LONGEST_ROW = 512;

  private final RowSink next;
  private final KeyRow[] waiting = new KeyRow[ROWS];
  private final int[] partitions = new int[ROWS];

  /** Null once it has been flushed or closed, so that its memory is free. */
  private @Nullable GroupTable table;

  private int count;
  private @Nullable Exception failure;

  /** The next stage is the one that holds the table. */
  Prefetcher(GroupTable table, RowSink next) {
    this.table = table;
    this.next = next;
    Arrays.setAll(waiting, unused -> new KeyRow());
  }

  @Override
  public void add(Row row, int partition) throws IOException {
    checkFailure();
    try {
      if (table == null || table.fitsCache() || row.size() > LONGEST_ROW) {
        next.add(row, partition);
      } else {
        gather(row, partition, table);
      }
    } catch (IOException | RuntimeException e) {
      failure = e;
      throw e;
    }
  }

  private void gather(Row row, int partition, GroupTable large) throws IOException {
    waiting[count].set(row.bytes, row.keyAt());
    partitions[count++] = partition;
    if (count == ROWS) {
      large.prefetch(waiting, partitions);
      passOn();
    }
  }

  private void passOn() throws IOException {
    int rows = count;
    count = 0;
    for (int i = 0; i < rows; i++) {
      next.add(waiting[i].row, partitions[i]);
    }
  }

  /** A mapper may catch what a write throws, but rows are then lost or only partly merged. */
  private void checkFailure() throws IOException {
    if (failure != null) {
      throw new IOException("Earlier rows could not be merged: " + failure, failure);
    }
  }

  @Override
  public void flush() throws IOException {
    table = null;
    try {
      passOn();
    } catch (IOException | RuntimeException e) {
      // Hadoop calls this again, and the rows that were waiting are gone by then.
      failure = e;
      throw e;
    }
    next.flush();
    checkFailure();
  }

  @Override
  public void close() throws IOException {
    table = null;
    next.close();
  }
}
