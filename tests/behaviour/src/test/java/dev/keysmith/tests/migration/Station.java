package dev.keysmith.tests.migration;

import dev.keysmith.WritableBean;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;

/** A hand-written value that reducers keep in sets. The port added only its annotation. */
@WritableBean
public class Station implements Writable {
  String name;

  static Station named(String name) {
    Station station = new Station();
    station.name = name;
    return station;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Station station && name.equals(station.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeUTF(name);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    name = in.readUTF();
  }
}
