package dev.keysmith.tests.migration;

import dev.keysmith.GroupBy;
import dev.keysmith.SortAsc;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Comparator;
import org.apache.hadoop.io.WritableComparable;

/** A hand-written key that sorts by its fields in reverse. The port added only its annotations. */
@WritableBean
public class Reading implements WritableComparable<Reading> {
  @SortAsc(rank = 2)
  int day;

  @SortDesc(rank = 1)
  int degrees;

  @GroupBy int year;

  static Reading of(int day, int degrees, int year) {
    Reading reading = new Reading();
    reading.day = day;
    reading.degrees = degrees;
    reading.year = year;
    return reading;
  }

  @Override
  public int compareTo(Reading other) {
    return Comparator.<Reading>comparingInt(reading -> reading.year)
        .thenComparingInt(reading -> -reading.degrees)
        .thenComparingInt(reading -> reading.day)
        .compare(this, other);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(day);
    out.writeInt(degrees);
    out.writeInt(year);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    day = in.readInt();
    degrees = in.readInt();
    year = in.readInt();
  }
}
