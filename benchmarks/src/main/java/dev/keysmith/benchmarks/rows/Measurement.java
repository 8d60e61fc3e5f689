package dev.keysmith.benchmarks.rows;

import dev.keysmith.GroupBy;
import dev.keysmith.SortAsc;
import dev.keysmith.WritableBean;
import java.io.IOException;

/** A sensor's measurement: five primitives of four types. */
@WritableBean
public record Measurement(
    @GroupBy int sensor, @SortAsc int minute, double value, boolean calibrated, long sequence)
    implements Row.Key {
  static Measurement read(FieldReader in) throws IOException {
    return new Measurement(
        in.nextInt(), in.nextInt(), in.nextDouble(), in.nextBoolean(), in.nextLong());
  }

  @Override
  public void write(FieldWriter out) throws IOException {
    out.putInt(sensor);
    out.putInt(minute);
    out.putDouble(value);
    out.putBoolean(calibrated);
    out.putLong(sequence);
  }

  @Override
  public Measurement changed() {
    return new Measurement(sensor, minute, value, calibrated, sequence + 1);
  }

  @Override
  public int groupHash() {
    return sensor;
  }

  @Override
  public int compareGroups(Key other) {
    return Integer.compare(sensor, ((Measurement) other).sensor);
  }

  @Override
  public int compareInGroup(Key other) {
    return Integer.compare(minute, ((Measurement) other).minute);
  }

  @Override
  public String toString() {
    return sensor + "\t" + minute + "\t" + value + "\t" + calibrated + "\t" + sequence;
  }
}
