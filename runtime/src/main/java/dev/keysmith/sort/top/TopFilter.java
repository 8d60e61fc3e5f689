package dev.keysmith.sort.top;

import dev.keysmith.hadoop.plan.Top;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import java.io.IOException;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Holds each group's best rows back from the next stage, and drops those that they beat. When its
 * memory is full it hands them over and starts again, so it may pass too many, never too few.
 */
public final class TopFilter implements RowSink {
  /** Filtering pays if it drops one row in this many. */
  private static final int WORTHWHILE = 4;

  /** After a round that did not pay, this many times its rows go by unfiltered. */
  private static final int REST = 16;

  private final LongConsumer countDropped;
  private final RowSink next;

  /** Null once it has been flushed or closed. */
  private @Nullable Contenders contenders;

  private @Nullable Exception failure;
  private long rowsInRound;
  private long resting;

  /** Takes its memory in bytes, and a counter for the rows that it drops. */
  public TopFilter(Top top, Layout<?> layout, int memory, LongConsumer countDropped, RowSink next) {
    this.countDropped = countDropped;
    this.next = next;
    contenders = new Contenders(top, layout, memory);
  }

  @Override
  public void add(Row row, int partition) throws IOException {
    checkFailure();
    Contenders held = contenders;
    if (held == null || resting > 0) {
      resting--;
      next.add(row, partition);
    } else if (!held.admits(row.bytes, row.keyAt(), partition)) {
      // Enough rows of its group beat it, so it is dropped.
      rowsInRound++;
    } else if (row.storedValue != null) {
      // It is too large to hold.
      next.add(row, partition);
    } else if (held.add(row)) {
      rowsInRound++;
    } else {
      // The memory is full.
      handOver(held);
      next.add(row, partition);
    }
  }

  private void handOver(Contenders held) throws IOException {
    long round = rowsInRound;
    rowsInRound = 0;
    long dropped;
    try {
      dropped = round - held.drain(next);
    } catch (IOException | RuntimeException e) {
      failure = e;
      throw e;
    }
    countDropped.accept(dropped);
    resting = dropped * WORTHWHILE < round ? round * REST : 0;
  }

  /** A mapper may catch what a write throws, but the rows that were held are then gone. */
  private void checkFailure() throws IOException {
    if (failure != null) {
      throw new IOException("top(n) could not pass on the rows that it held: " + failure, failure);
    }
  }

  @Override
  public void flush() throws IOException {
    Contenders held = contenders;
    // Hadoop calls this again if it throws, and the next stage must then get its turn to clean up.
    contenders = null;
    if (held != null) {
      handOver(held);
    }
    next.flush();
    checkFailure();
  }

  @Override
  public void close() throws IOException {
    contenders = null;
    next.close();
  }
}
