package dev.keysmith.tests.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.testing.MigrationCheck;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;

/** The base of the tests that check a port of {@link Point} against one old job or another. */
abstract class PointChecks {
  final Job oldJob;
  final Job newJob;

  PointChecks() {
    try {
      oldJob = LocalRun.job();
      newJob = LocalRun.job();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    oldJob.setMapOutputKeyClass(Point.class);
    oldJob.setMapOutputValueClass(IntWritable.class);
  }

  static List<Point> grid(int width, int height) {
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < width * height; i++) {
      points.add(Point.of(i / height, i % height));
    }
    Collections.shuffle(points, new Random(1));
    return points;
  }

  MigrationCheck check(PointPorts.Port port) {
    return check(port, grid(8, 5));
  }

  MigrationCheck check(PointPorts.Port port, List<Point> sample) {
    Keysmith.configure(newJob, port.keyClass(), IntWritable.class);
    return fill(MigrationCheck.of(oldJob, newJob), port, sample);
  }

  /** Each row's value is its y. */
  static MigrationCheck fill(MigrationCheck check, PointPorts.Port port, List<Point> sample) {
    for (Point point : sample) {
      check.add(point, port.key().apply(point.x, point.y), new IntWritable(point.y));
    }
    return check;
  }

  static void assertPasses(MigrationCheck check) {
    assertThat(check.verify()).as("open ties").isZero();
  }

  static void assertFails(MigrationCheck check, String... message) {
    assertThatThrownBy(check::verify)
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(message);
  }

  /** An old comparator that has only the object form. */
  abstract static class PointOrder extends WritableComparator {
    PointOrder() {
      super(Point.class, true);
    }

    abstract int order(Point a, Point b);

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      return order((Point) a, (Point) b);
    }
  }

  static class OnlyX extends PointOrder {
    @Override
    int order(Point a, Point b) {
      return Integer.compare(a.x, b.x);
    }
  }

  static class ByX extends Partitioner<Point, IntWritable> {
    @Override
    public int getPartition(Point key, IntWritable value, int reducers) {
      return Math.floorMod(key.x, reducers);
    }
  }
}
