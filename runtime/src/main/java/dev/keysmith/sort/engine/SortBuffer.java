package dev.keysmith.sort.engine;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * Holds rows within a memory budget. The caller fills one batch while a second thread sorts the
 * other into a run; when the runs pass the spill threshold, a third hands them to the spiller. One
 * thread at a time may call this.
 */
public final class SortBuffer {
  /** Writes to disk what the buffer cannot keep. It gets one call at a time. */
  public interface Spiller {
    /** Merges runs into a file, and empties their list. */
    void spill(List<MemoryRun> runs) throws IOException;

    /** Writes a row whose value is not in memory. */
    void spill(Row row, int partition) throws IOException;
  }

  private static final Future<?> DONE = CompletableFuture.completedFuture(null);

  private final SortBudget budget;
  private final int partitions;
  private final Spiller spiller;
  private final ExecutorService sortThread;
  private final ExecutorService spillThread;

  private Future<?> sorting = DONE;
  private Future<?> spilling = DONE;
  private @Nullable Throwable failure;
  private Batch filling;
  private Batch spare;

  /** The sorting thread adds to this list, so wait for it before any other use. */
  private List<MemoryRun> runs = new ArrayList<>();

  private long runBytes;
  private long spillingBytes;

  /** Allocates nothing and starts no thread until rows arrive. */
  public SortBuffer(
      KeyFormat format, SortBudget budget, int partitions, Spiller spiller, ThreadFactory threads) {
    this.budget = budget;
    this.partitions = partitions;
    this.spiller = spiller;
    sortThread = Workers.start(threads);
    spillThread = Workers.start(threads);
    filling = new Batch(format, budget.batchSize, partitions);
    spare = new Batch(format, budget.batchSize, partitions);
  }

  /** Takes a row. */
  public void add(Row row, int partition) throws IOException {
    checkFailure();
    if (row.storedValue != null) {
      spillAlone(row, partition);
    } else if ((row.offersArray ? row.bytes.length : row.end - row.start) > budget.largeRow) {
      addLarge(row, partition);
    } else {
      while (!filling.offer(row.bytes, row.start, row.end - row.start, partition)) {
        sortBatch();
      }
    }
  }

  /** Makes room for the array into which a row is about to be serialized. */
  public void beforeGrowth(int arrayLength) throws IOException {
    if (arrayLength > budget.largeRow) {
      // The array that it replaces, of half the size at most, lives until it has been copied.
      makeRoom(arrayLength + arrayLength / 2L);
    }
  }

  private void spillAlone(Row row, int partition) throws IOException {
    await(spilling);
    spillingBytes = 0;
    try {
      spiller.spill(row, partition);
    } catch (IOException | RuntimeException e) {
      failure = e;
      throw e;
    }
  }

  /** A large row is a run by itself, if possible in the array that it was serialized into. */
  private void addLarge(Row row, int partition) throws IOException {
    MemoryRun run;
    if (row.offersArray) {
      row.offersArray = false;
      run = MemoryRun.of(row.bytes, row.start, row.end, partition, partitions);
    } else {
      int length = row.end - row.start;
      makeRoom(length);
      byte[] copy = Arrays.copyOfRange(row.bytes, row.start, row.end + Framing.SLACK);
      run = MemoryRun.of(copy, 0, length, partition, partitions);
    }
    await(sorting);
    runs.add(run);
    runBytes += run.footprint();
    spillIfDue();
    makeRoom(0);
  }

  private void sortBatch() throws IOException {
    await(sorting);
    spillIfDue();
    Batch full = filling;
    makeRoom(full.runFootprint());
    runBytes += full.runFootprint();
    filling = spare;
    spare = full;
    List<MemoryRun> target = runs;
    sorting = sortThread.submit(() -> target.add(full.drain()));
  }

  private void spillIfDue() throws IOException {
    if (runBytes >= budget.spillThreshold && spilling.isDone()) {
      startSpill();
    }
  }

  /** Returns when this many more bytes fit the budget, or nothing is left to spill. */
  private void makeRoom(long bytes) throws IOException {
    while (runBytes + spillingBytes + bytes > budget.runSpace && runBytes + spillingBytes > 0) {
      if (spillingBytes == 0) {
        startSpill();
      }
      await(spilling);
      spillingBytes = 0;
    }
  }

  private void startSpill() throws IOException {
    await(sorting);
    await(spilling);
    List<MemoryRun> full = runs;
    runs = new ArrayList<>();
    spillingBytes = runBytes;
    runBytes = 0;
    spilling =
        spillThread.submit(
            () -> {
              spiller.spill(full);
              return null;
            });
  }

  /** Waits for the other threads, and hands over the runs that were not spilled. */
  public List<MemoryRun> finish() throws IOException {
    if (!filling.isEmpty()) {
      makeRoom(filling.runFootprint());
      MemoryRun last = filling.drain();
      await(sorting);
      runs.add(last);
    }
    await(sorting);
    await(spilling);
    stop();
    return runs;
  }

  /** Stops the other threads. */
  public void stop() {
    Workers.stop(sortThread);
    Workers.stop(spillThread);
  }

  private void await(Future<?> work) throws IOException {
    checkFailure();
    try {
      work.get();
    } catch (ExecutionException e) {
      failure = e.getCause();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      failure = new InterruptedIOException("Interrupted while waiting for the sorter");
    }
    checkFailure();
  }

  /** Rows may have been lost, so a failure is final, even if the mapper swallows it. */
  private void checkFailure() throws IOException {
    if (failure != null) {
      throw new IOException("Sorting the map output failed: " + failure, failure);
    }
  }
}
