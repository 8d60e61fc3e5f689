package dev.keysmith.spark;

import dev.keysmith.sort.engine.Cursor;
import dev.keysmith.sort.engine.MemoryRun;
import dev.keysmith.sort.engine.Run;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.memory.MemoryConsumer;
import org.apache.spark.memory.MemoryMode;
import org.jspecify.annotations.Nullable;

/**
 * The runs that a sort keeps in memory, as far as Spark grants it. They go to a file when it grants
 * no more, or when another consumer in the task needs the memory. After {@link #seal} they are read
 * as one run, and what is unread can still go to a file.
 *
 * <p>Spark may call {@link #spill} from another thread, and holds its memory manager's lock as it
 * does. So nothing here asks for memory while it holds this object's lock.
 */
final class HeldRuns extends MemoryConsumer implements Run, Cursor.Source {
  private final TaskContext task;
  private final SpillFiles files;
  private final List<MemoryRun> runs = new ArrayList<>();
  private final List<SpillFile> spilled = new ArrayList<>();
  private int largestRow;

  /** What Spark has granted for the runs. */
  private long granted;

  private long peak;
  private long sealedSize;

  // Once it is sealed, and until it is closed, one of these two has the unread rows.
  private @Nullable MergedBytes inMemory;
  private @Nullable SpillFile inFile;

  /** A spill that fails has lost rows, and the consumer that asked for it may carry on. */
  private @Nullable Throwable failure;

  HeldRuns(TaskContext task, SpillFiles files) {
    super(task.taskMemoryManager(), task.taskMemoryManager().pageSizeBytes(), MemoryMode.ON_HEAP);
    this.task = task;
    this.files = files;
    task.addTaskCompletionListener(new OnTaskEnd(this::close));
  }

  /** Takes a run, in which no row is larger than {@code rowLimit}. */
  void add(MemoryRun run, int rowLimit) throws IOException {
    long got = acquireMemory(run.footprint());
    synchronized (this) {
      granted += got;
      if (task.isCompleted()) {
        // Another thread has outlived the task, and nothing else would free this memory.
        release();
        throw new IOException(SpillFiles.TASK_ENDED);
      }
      peak = Math.max(peak, granted);
      runs.add(run);
      largestRow = Math.max(largestRow, rowLimit);
      if (got < run.footprint()) {
        moveToFile();
      }
    }
  }

  /** Ends the input, and returns the files that have the rows which are not held. */
  synchronized List<SpillFile> seal() throws IOException {
    checkFailure();
    inMemory = new MergedBytes(runs);
    runs.clear();
    sealedSize = inMemory.remaining();
    return new ArrayList<>(spilled);
  }

  @Override
  public synchronized long spill(long size, MemoryConsumer trigger) throws IOException {
    // Its own request is answered in add, where Spark does not report a full disk as lack of
    // memory.
    return trigger == this || granted == 0 ? 0 : moveToFile();
  }

  private long moveToFile() throws IOException {
    checkFailure();
    if (inMemory != null && inMemory.remaining() == 0) {
      // The last rows are in their reader's buffer.
      return release();
    }
    try {
      if (inMemory != null) {
        inFile = files.write(inMemory, largestRow);
        inMemory = null;
      } else {
        spilled.add(files.write(new MergedBytes(runs), largestRow));
        runs.clear();
        largestRow = 0;
      }
    } catch (IOException | RuntimeException | Error e) {
      failure = e;
      throw e;
    }
    task.taskMetrics().incMemoryBytesSpilled(granted);
    return release();
  }

  private long release() {
    long freed = granted;
    granted = 0;
    if (freed > 0) {
      freeMemory(freed);
    }
    return freed;
  }

  @Override
  public synchronized long size() {
    return sealedSize;
  }

  @Override
  public @Nullable Cursor open(int partition) {
    return size() == 0 ? null : new Cursor(this, size(), SpillFile.BUFFER);
  }

  @Override
  public synchronized void read(byte[] target, int at, int length) throws IOException {
    task.killTaskIfInterrupted();
    unread().read(target, at, length);
  }

  @Override
  public synchronized void finish() throws IOException {
    unread().finish();
  }

  private Cursor.Source unread() throws IOException {
    checkFailure();
    Cursor.Source unread = inFile != null ? inFile : inMemory;
    if (unread == null) {
      throw new IOException(SpillFiles.TASK_ENDED);
    }
    return unread;
  }

  private void checkFailure() throws IOException {
    if (failure != null) {
      throw new IOException("Spilling sorted rows failed: " + failure, failure);
    }
  }

  @Override
  public synchronized void close() {
    if (inFile != null) {
      inFile.close();
    }
    inFile = null;
    inMemory = null;
    runs.clear();
    release();
    task.taskMetrics().incPeakExecutionMemory(peak);
    peak = 0;
  }

  @Override
  public String toString() {
    return "Keysmith's sorted runs";
  }
}
