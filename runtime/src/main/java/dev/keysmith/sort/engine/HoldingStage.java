package dev.keysmith.sort.engine;

import java.io.IOException;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Holds rows in a table that merges or drops some. A row that does not fit goes to the next stage.
 * Once a full table stops saving rows, this stage drains it, which ends a round. After a round that
 * saved too little, rows bypass the table for a while. So a stage after the shuffle must finish the
 * work.
 */
public final class HoldingStage implements RowSink {
  /** Keeps what is needed of each group's rows, in a fixed amount of memory. */
  public interface Table {
    /** Keeps, merges or drops a row. If there is no room, returns false, with no change. */
    boolean take(Row row, int partition);

    /** After it has turned a row away: whether it still saves enough to go on as it is. */
    default boolean paysWhileFull() {
      return false;
    }

    /** Hands over the rows that are left and forgets them. Returns how many there were. */
    long drain(RowSink sink) throws IOException;

    /** Whether a round that made this many rows into so many was worth its time. */
    boolean paid(long taken, long left);
  }

  /** After a round that did not pay, this many times its rows go straight to the next stage. */
  private static final int REST = 16;

  private final LongConsumer countSaved;
  private final RowSink next;

  /** Null once it has been flushed or closed. */
  private @Nullable Table table;

  private @Nullable Exception failure;
  private long rowsInRound;
  private long resting;

  /** Takes a counter for the rows that the next stage is spared. */
  public HoldingStage(Table table, LongConsumer countSaved, RowSink next) {
    this.table = table;
    this.countSaved = countSaved;
    this.next = next;
  }

  @Override
  public void add(Row row, int partition) throws IOException {
    checkFailure();
    Table held = table;
    if (held == null || resting > 0) {
      resting--;
      next.add(row, partition);
    } else if (held.take(row, partition)) {
      rowsInRound++;
    } else {
      // A value that is on disk would not fit an empty table either.
      if (row.storedValue == null && !held.paysWhileFull()) {
        handOver(held);
      }
      next.add(row, partition);
    }
  }

  private void handOver(Table held) throws IOException {
    long round = rowsInRound;
    rowsInRound = 0;
    long left;
    try {
      left = held.drain(next);
    } catch (IOException | RuntimeException e) {
      failure = e;
      throw e;
    }
    countSaved.accept(round - left);
    resting = held.paid(round, left) ? 0 : round * REST;
  }

  /** A mapper may catch what a write throws, but the rows that were held are then gone. */
  private void checkFailure() throws IOException {
    if (failure != null) {
      throw new IOException("The rows that were held could not be passed on: " + failure, failure);
    }
  }

  @Override
  public void flush() throws IOException {
    Table held = table;
    // Hadoop calls this again if it throws, and the next stage must then get its turn to clean up.
    table = null;
    if (held != null) {
      handOver(held);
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
