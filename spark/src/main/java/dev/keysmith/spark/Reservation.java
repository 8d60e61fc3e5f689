package dev.keysmith.spark;

import org.apache.spark.TaskContext;
import org.apache.spark.memory.MemoryConsumer;
import org.apache.spark.memory.MemoryMode;

/** Tells Spark's memory manager of buffers that cannot be spilled, so they must stay small. */
final class Reservation extends MemoryConsumer {
  /** What a task takes even if it is granted nothing. Spark's own sorters take 5 MiB unasked. */
  private static final int LEAST_SHARE = 256 << 10;

  /** The memory is freed when the task ends, at the latest. */
  Reservation(TaskContext task) {
    super(task.taskMemoryManager(), task.taskMemoryManager().pageSizeBytes(), MemoryMode.ON_HEAP);
    task.addTaskCompletionListener(new OnTaskEnd(this::release));
  }

  /**
   * Reserves several shares of equal size, and returns that size. A share is at most one of Spark's
   * pages, which it sizes at about a sixteenth of one core's memory.
   */
  int reserveShares(int count, int largestShare) {
    long share = Math.max(LEAST_SHARE, Math.min(largestShare, taskMemoryManager.pageSizeBytes()));
    return (int) Math.max(LEAST_SHARE, acquireMemory(count * share) / count);
  }

  synchronized void release() {
    long held = getUsed();
    if (held > 0) {
      freeMemory(held);
    }
  }

  @Override
  public long spill(long size, MemoryConsumer trigger) {
    return 0;
  }

  @Override
  public String toString() {
    return "Keysmith's buffers";
  }
}
