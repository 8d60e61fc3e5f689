package dev.keysmith.sort.range;

import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * A random sample of the marks of one map task, in bounded memory. It starts by keeping every mark,
 * and halves its share whenever it grows too large.
 */
public final class TaskSample {
  /**
   * With half to all of this many marks for each reducer, a range is within about 2% of its share.
   */
  static final int MARKS_PER_REDUCER = 5000;

  /** The memory that a mark takes besides its bytes. */
  static final int MARK_OVERHEAD = 64;

  /** The most memory for marks, in a task and in the driver. */
  public static final long MEMORY = Runtime.getRuntime().maxMemory() / 16;

  /** However many tasks share the work, one of them may have much of the input. */
  private static final int MIN_MARKS = 4000;

  /** A shortened mark keeps this many more bytes than it needs, for the marks of other tasks. */
  private static final int SPARE_BYTES = 256;

  private final RangeOrder order;
  private final long maxMarks;
  private final long maxMemory;
  private final SplittableRandom random;
  private final List<byte[]> marks = new ArrayList<>();
  private long memory;
  private long rows;

  /** One row in this many is sampled. It is a power of two. */
  private long spacing = 1;

  /** Takes the task's number as a seed, so that the same input gives the same ranges. */
  public TaskSample(RangeOrder order, int reducers, int tasks, int task, long maxMemory) {
    this.order = order;
    this.maxMemory = maxMemory;
    // A task may have four times its share of the rows before its sample is thinner than others'.
    maxMarks = Math.max(MIN_MARKS, (long) MARKS_PER_REDUCER * reducers / Math.max(1, tasks / 4));
    random = new SplittableRandom(task);
  }

  /** Counts a row, and says whether it is in the sample. If so, {@link #add} its key next. */
  public boolean picksNextRow() {
    rows++;
    return (random.nextLong() & (spacing - 1)) == 0;
  }

  /** Takes the record of the key that was just picked. */
  public void add(byte[] key, int at) {
    byte[] mark = order.markOf(key, at);
    marks.add(mark);
    memory += MARK_OVERHEAD + mark.length;
    boolean full = marks.size() > maxMarks;
    if (!full && memory > maxMemory) {
      shorten();
      // Shortening sorts the marks, so it must free enough to last a while.
      full = memory > maxMemory / 4 * 3;
    }
    if (full && marks.size() > 1) {
      halve();
    }
  }

  private void halve() {
    spacing *= 2;
    marks.removeIf(mark -> random.nextBoolean());
    measure();
  }

  /** Cuts each mark a little after the byte that tells it from its neighbours. */
  private void shorten() {
    if (!order.byBytes) {
      return;
    }
    marks.sort(order::compare);
    for (int i = 0, sharedBefore = 0; i < marks.size(); i++) {
      byte[] mark = marks.get(i);
      int sharedAfter = i + 1 < marks.size() ? RangeOrder.sharedLength(mark, marks.get(i + 1)) : 0;
      int needed = Math.max(sharedBefore, sharedAfter) + SPARE_BYTES;
      if (needed < mark.length) {
        marks.set(i, Arrays.copyOf(mark, needed));
      }
      sharedBefore = sharedAfter;
    }
    measure();
  }

  private void measure() {
    memory = marks.stream().mapToLong(mark -> MARK_OVERHEAD + mark.length).sum();
  }

  /** Writes the marks in a random order, so that any number of the first are a sample too. */
  public void write(DataOutput out) throws IOException {
    if (memory > maxMemory / 8) {
      shorten();
    }
    Collections.shuffle(marks, new Random(random.nextLong()));
    out.writeLong(rows);
    out.writeInt(marks.size());
    out.writeLong(memory);
    for (byte[] mark : marks) {
      out.writeInt(mark.length);
      out.write(mark);
    }
  }
}
