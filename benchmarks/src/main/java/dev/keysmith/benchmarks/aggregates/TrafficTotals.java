package dev.keysmith.benchmarks.aggregates;

import dev.keysmith.benchmarks.race.Line;
import dev.keysmith.benchmarks.race.LineWriter;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** What the expert writes for {@link Traffic}. */
final class TrafficTotals implements Totals {
  private long bytes;
  private long calls;

  @Override
  public void parse(Line line) {
    bytes = line.nextLong();
    calls = 1;
  }

  @Override
  public void clear() {
    bytes = 0;
    calls = 0;
  }

  @Override
  public void add(Totals other) {
    TrafficTotals more = (TrafficTotals) other;
    bytes += more.bytes;
    calls += more.calls;
  }

  @Override
  public Totals copy() {
    Totals copy = new TrafficTotals();
    copy.add(this);
    return copy;
  }

  @Override
  public LineWriter print(LineWriter line) {
    return line.number(bytes).number(calls);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeLong(bytes);
    out.writeLong(calls);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    bytes = in.readLong();
    calls = in.readLong();
  }
}
