package dev.keysmith.benchmarks.aggregates;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.keysmith.benchmarks.race.Line;
import dev.keysmith.benchmarks.race.LineWriter;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** What the expert writes for {@link Usage}, with cents in place of a decimal. */
final class UsageTotals implements Totals {
  private double minutes;
  private long cents;
  private long last;

  @Override
  public void parse(Line line) {
    minutes = line.nextLong() / 100.0;
    cents = line.nextLong();
    last = line.nextLong();
  }

  @Override
  public void clear() {
    minutes = 0;
    cents = 0;
    last = 0;
  }

  @Override
  public void add(Totals other) {
    UsageTotals more = (UsageTotals) other;
    minutes += more.minutes;
    cents += more.cents;
    last = Math.max(last, more.last);
  }

  @Override
  public Totals copy() {
    Totals copy = new UsageTotals();
    copy.add(this);
    return copy;
  }

  @Override
  public LineWriter print(LineWriter line) {
    byte[] digits = Double.toString(minutes).getBytes(ISO_8859_1);
    return line.bytes(digits, 0, digits.length).price(cents).number(last);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeDouble(minutes);
    out.writeLong(cents);
    out.writeLong(last);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    minutes = in.readDouble();
    cents = in.readLong();
    last = in.readLong();
  }
}
