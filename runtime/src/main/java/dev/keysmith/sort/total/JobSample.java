package dev.keysmith.sort.total;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.WritableUtils;

/**
 * Joins the tasks' samples in the driver, and cuts them into ranges. It reads from each task only
 * its share of the marks that are needed, so its memory does not grow with the number of tasks.
 */
final class JobSample {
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

  JobSample(RangeOrder order, int reducers) {
    this.order = order;
    this.reducers = reducers;
  }

  void read(FileSystem files, FileStatus[] samples, Secret secret) throws IOException {
    double rows = 0;
    double memoryForAllRows = 0;
    for (FileStatus file : samples) {
      try (DataInputStream in = secret.decrypt(files.open(file.getPath()))) {
        Counts task = new Counts(in);
        rows += (double) task.rows;
        memoryForAllRows += (double) task.rows * (double) task.memory / Math.max(1, task.marks);
      }
    }
    double wanted = (double) TaskSample.MARKS_PER_REDUCER * reducers;
    double rowsPerMark =
        Math.max(1, Math.max(rows / wanted, memoryForAllRows / (double) TaskSample.MEMORY));
    double owed = 0;
    for (FileStatus file : samples) {
      try (DataInputStream in = secret.decrypt(files.open(file.getPath()))) {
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
      byte[] mark = new byte[WritableUtils.readVInt(in)];
      in.readFully(mark);
      sample.add(new Weighted(mark, rowsPerMark));
    }
  }

  /**
   * Returns where each range but the first begins; fewer, if there are few groups. Each cut shares
   * what is left among the reducers that are left, so one huge group does not starve those after
   * it.
   */
  List<byte[]> cut() {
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
    return boundaries;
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
