package dev.keysmith.sort.range;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Joins the tasks' samples in the driver, and cuts them into ranges. It reads from each task only
 * its share of the marks that are needed, so its memory does not grow with the number of tasks.
 */
public final class JobSample {
  /** Where the tasks left their samples. */
  public interface TaskSamples {
    /** Reads, from the start, what {@link TaskSample#write} wrote in this task. */
    DataInputStream open(int task) throws IOException;
  }

  private final RangeOrder order;
  private final int reducers;
  private final List<Weighted> sample = new ArrayList<>();

  private static final class Weighted {
    final byte[] mark;
    double rows;

    Weighted(byte[] mark, double rows) {
      this.mark = mark;
      this.rows = rows;
    }
  }

  /** What {@link TaskSample#write} puts before the marks. */
  private static final class Counts {
    final long rows;
    final int marks;
    final long memory;

    Counts(DataInputStream in) throws IOException {
      rows = in.readLong();
      marks = in.readInt();
      memory = in.readLong();
    }
  }

  /** Starts with no marks, which make one range. */
  public JobSample(RangeOrder order, int reducers) {
    this.order = order;
    this.reducers = reducers;
  }

  /** Takes the samples of all tasks, and opens each twice. */
  public void read(int tasks, TaskSamples samples) throws IOException {
    double rows = 0;
    double memoryForAllRows = 0;
    for (int i = 0; i < tasks; i++) {
      try (DataInputStream in = samples.open(i)) {
        Counts task = new Counts(in);
        rows += (double) task.rows;
        memoryForAllRows += (double) task.rows * (double) task.memory / Math.max(1, task.marks);
      }
    }
    double wanted = (double) TaskSample.MARKS_PER_REDUCER * reducers;
    double rowsPerMark =
        Math.max(1, Math.max(rows / wanted, memoryForAllRows / (double) TaskSample.MEMORY));
    double owed = 0;
    for (int i = 0; i < tasks; i++) {
      try (DataInputStream in = samples.open(i)) {
        Counts task = new Counts(in);
        double share = (double) task.rows / rowsPerMark;
        if (share >= task.marks) {
          readMarks(in, task.marks, (double) task.rows / task.marks);
        } else {
          // The fraction carries over, so that many tasks with a small share still count.
          owed += share;
          readMarks(in, (int) owed, rowsPerMark);
          owed %= 1;
        }
      }
    }
  }

  private void readMarks(DataInputStream in, int count, double rowsPerMark) throws IOException {
    for (int i = 0; i < count; i++) {
      byte[] mark = new byte[in.readInt()];
      in.readFully(mark);
      sample.add(new Weighted(mark, rowsPerMark));
    }
  }

  /**
   * Returns where each range but the first begins; fewer, if there are few groups. Each cut shares
   * what is left among the reducers that are left, so one huge group does not starve those after
   * it.
   */
  public byte[][] cut() {
    List<Weighted> distinct = distinctInOrder();
    List<byte[]> boundaries = new ArrayList<>();
    double left = distinct.stream().mapToDouble(each -> each.rows).sum();
    double inRange = 0;
    for (int i = 0; i < distinct.size() && boundaries.size() < reducers - 1; i++) {
      Weighted next = distinct.get(i);
      if (inRange > 0 && inRange + next.rows / 2 > left / (reducers - boundaries.size())) {
        boundaries.add(order.boundaryBetween(distinct.get(i - 1).mark, next.mark));
        left -= inRange;
        inRange = 0;
      }
      inRange += next.rows;
    }
    return boundaries.toArray(new byte[0][]);
  }

  private List<Weighted> distinctInOrder() {
    sample.sort((a, b) -> order.compare(a.mark, b.mark));
    List<Weighted> distinct = new ArrayList<>();
    for (Weighted next : sample) {
      Weighted last = distinct.isEmpty() ? null : distinct.get(distinct.size() - 1);
      if (last != null && order.compare(last.mark, next.mark) == 0) {
        last.rows += next.rows;
      } else {
        distinct.add(next);
      }
    }
    return distinct;
  }
}
