package dev.keysmith.tests.migration;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableComparable;

/** A hand-written key with the usual hash, under which (0, 31) collides with (1, 0). */
public class Point implements WritableComparable<Point> {
  int x;
  int y;

  static Point of(int x, int y) {
    Point point = new Point();
    point.x = x;
    point.y = y;
    return point;
  }

  @Override
  public int compareTo(Point other) {
    return x != other.x ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
  }

  @Override
  public int hashCode() {
    return 31 * x + y;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Point point && compareTo(point) == 0;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(x);
    out.writeInt(y);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    x = in.readInt();
    y = in.readInt();
  }

  @Override
  public String toString() {
    return x + "\t" + y;
  }
}
