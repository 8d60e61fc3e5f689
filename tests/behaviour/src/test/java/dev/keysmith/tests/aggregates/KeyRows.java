package dev.keysmith.tests.aggregates;

import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.Writable;

/** Carries keys into and out of a stage. */
final class KeyRows {
  interface Receiver {
    void take(Row row, int partition) throws IOException;
  }

  private KeyRows() {}

  static byte[] recordOf(Writable key) throws IOException {
    ByteArrayOutputStream record = new ByteArrayOutputStream();
    key.write(new DataOutputStream(record));
    return record.toByteArray();
  }

  static Row rowOf(Writable key) throws IOException {
    byte[] record = recordOf(key);
    Row row = new Row();
    row.end = Framing.MAX_SIZE + record.length;
    row.bytes = new byte[row.end + Framing.SLACK];
    Arrays.fill(row.bytes, (byte) record.length);
    System.arraycopy(record, 0, row.bytes, Framing.MAX_SIZE, record.length);
    int valueLength = Framing.writeBefore(row.bytes, Framing.MAX_SIZE, 0);
    row.start = Framing.writeBefore(row.bytes, valueLength, record.length);
    return row;
  }

  static <W extends Writable> W fill(W key, Row row) throws IOException {
    DataInputBuffer in = new DataInputBuffer();
    in.reset(row.bytes, row.keyAt(), row.valueAt() - row.keyAt());
    key.readFields(in);
    return key;
  }

  static RowSink sink(Receiver receiver) {
    return new RowSink() {
      @Override
      public void add(Row row, int partition) throws IOException {
        receiver.take(row, partition);
      }

      @Override
      public void flush() {}

      @Override
      public void close() {}
    };
  }
}
