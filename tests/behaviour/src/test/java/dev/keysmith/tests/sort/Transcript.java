package dev.keysmith.tests.sort;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.hadoop.io.BytesWritable;

/**
 * The records of one partition, in a form that two correct sorts agree on: Hadoop leaves open the
 * order of the values of equal keys, and how often a combiner runs.
 */
final class Transcript {
  private final boolean combined;
  private final List<String> lines = new ArrayList<>();
  private Row row;
  private long count;
  private long checksums;
  private byte[] folded = {};

  Transcript(boolean combined) {
    this.combined = combined;
  }

  void add(Row next, BytesWritable value) {
    if (!next.equals(row)) {
      if (row != null) {
        assertThat(Row.ORDER.compare(row, next)).as("the order of two keys").isNotPositive();
      }
      endKey();
      row = next;
    }
    count++;
    CRC32 crc = new CRC32();
    crc.update(value.getBytes(), 0, value.getLength());
    checksums += crc.getValue();
    if (combined) {
      folded = Combiners.xor(folded, value.copyBytes());
    }
  }

  void endGroup() {
    endKey();
    lines.add("end of group");
  }

  List<String> lines() {
    endKey();
    return lines;
  }

  private void endKey() {
    if (count > 0) {
      String group = row.group().length() + "#" + row.group().hashCode();
      String values = combined ? "" + Arrays.hashCode(folded) : count + " " + checksums;
      lines.add(group + " " + row.price() + " " + row.serial() + ": " + values);
    }
    count = 0;
    checksums = 0;
    folded = new byte[0];
  }
}
