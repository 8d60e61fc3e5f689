package dev.keysmith.tests.migration;

import dev.keysmith.GroupBy;
import dev.keysmith.PartitionBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableComparable;

/** A hand-written key with a format of its own. The port added only its annotations. */
@WritableBean(name = "FlowKey")
public class FlowWritable implements WritableComparable<FlowWritable> {
  @GroupBy(rank = 2)
  @PartitionBy
  String phone;

  long up;
  long down;

  @GroupBy(rank = 1)
  @SortDesc
  long total() {
    return up + down;
  }

  @Override
  public int compareTo(FlowWritable other) {
    int order = Long.compare(other.total(), total());
    return order != 0 ? order : phone.compareTo(other.phone);
  }

  @Override
  public int hashCode() {
    return phone.hashCode();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof FlowWritable flow && compareTo(flow) == 0;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeUTF(phone);
    out.writeLong(up);
    out.writeLong(down);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    phone = in.readUTF();
    up = in.readLong();
    down = in.readLong();
  }

  @Override
  public String toString() {
    return phone + " used " + total();
  }

  static FlowWritable parse(String line) {
    String[] fields = line.split(" ", -1);
    FlowWritable flow = new FlowWritable();
    flow.phone = fields[0];
    flow.up = Long.parseLong(fields[1]);
    flow.down = Long.parseLong(fields[2]);
    return flow;
  }
}
