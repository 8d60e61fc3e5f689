package dev.keysmith.benchmarks.revisions;

import dev.keysmith.benchmarks.rows.Input;
import dev.keysmith.benchmarks.rows.Order;
import dev.keysmith.benchmarks.rows.Shape;
import dev.keysmith.io.BeanWritable;
import java.io.IOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Refills one key from a buffer of sorted orders, as a SequenceFile's reader does. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Reading {
  private static final int ROWS = 4096;

  @Param public Age age;

  private final DataOutputBuffer stored = new DataOutputBuffer();
  private final DataInputBuffer in = new DataInputBuffer();
  private BeanWritable<?> key;

  @Setup
  public void setUp() throws IOException {
    for (Object row : Input.SORTED.rows(Shape.ORDER, ROWS).toList()) {
      age.stored((Order) row).write(stored);
    }
    key = age.reader();
  }

  @Benchmark
  public BeanWritable<?> readFields() throws IOException {
    if (in.getPosition() == in.getLength()) {
      in.reset(stored.getData(), stored.getLength());
    }
    key.readFields(in);
    return key;
  }

  @Benchmark
  public Object readFieldsAndGet() throws IOException {
    return readFields().get();
  }
}
