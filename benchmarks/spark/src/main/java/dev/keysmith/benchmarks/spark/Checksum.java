package dev.keysmith.benchmarks.spark;

import dev.keysmith.benchmarks.rows.FieldWriter;
import dev.keysmith.benchmarks.rows.Row;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;

/**
 * What a contender gave, and what its last tasks spilled. The sum covers every property of every
 * row, and the place of each sort value in its group, so a group that is split or unsorted changes
 * it. The peers break ties by chance and partition in their own ways, and neither changes it.
 */
record Checksum(long rows, long sum, long bytesSpilled) implements Serializable {
  /** Runs the job, and passes over the rows of a group beyond the first {@code limit}. */
  static Checksum ofGroups(JavaRDD<? extends Row.Key> sorted, int limit) {
    return sorted
        .mapPartitions(rows -> List.of(ofGroups(rows, limit)).iterator())
        .reduce(Checksum::plus);
  }

  static Checksum ofGroups(Iterator<? extends Row.Key> sorted, int limit) throws IOException {
    Hasher hasher = new Hasher();
    Row.Key previous = null;
    long rows = 0;
    long sum = 0;
    for (long place = 0; sorted.hasNext(); ) {
      Row.Key row = sorted.next();
      place = previous != null && previous.compareGroups(row) == 0 ? place + 1 : 0;
      previous = row;
      if (place < limit) {
        hasher.hash(row);
        rows++;
        sum += hasher.ofAll + mix(hasher.ofGroupAndSortValue, place);
      }
    }
    TaskContext task = TaskContext.get();
    return new Checksum(rows, sum, task == null ? 0 : task.taskMetrics().diskBytesSpilled());
  }

  private Checksum plus(Checksum other) {
    return new Checksum(rows + other.rows, sum + other.sum, bytesSpilled + other.bytesSpilled);
  }

  /** What the contenders must agree in. */
  List<Long> result() {
    return List.of(rows, sum);
  }

  private static long mix(long hash, long value) {
    long product = (hash ^ value) * 0x9E3779B97F4A7C15L;
    return product ^ product >>> 29;
  }

  private static final class Hasher implements FieldWriter {
    long ofAll;
    long ofGroupAndSortValue;
    private int properties;

    void hash(Row row) throws IOException {
      ofAll = 1;
      properties = 0;
      row.write(this);
    }

    @Override
    public void putLong(long value) {
      ofAll = mix(ofAll, value);
      if (++properties == 2) {
        ofGroupAndSortValue = ofAll;
      }
    }

    @Override
    public void putInt(int value) {
      putLong(value);
    }

    @Override
    public void putDouble(double value) {
      putLong(Double.doubleToLongBits(value));
    }

    @Override
    public void putString(String value) {
      putLong(value.hashCode());
    }

    @Override
    public void putDoubles(double[] values) {
      putLong(Arrays.hashCode(values));
    }
  }
}
