package dev.keysmith.benchmarks.peers;

import dev.keysmith.benchmarks.rows.Basket;
import dev.keysmith.benchmarks.rows.Customer;
import dev.keysmith.benchmarks.rows.Hit;
import dev.keysmith.benchmarks.rows.Measurement;
import dev.keysmith.benchmarks.rows.Note;
import dev.keysmith.benchmarks.rows.Order;
import dev.keysmith.benchmarks.rows.Pair;
import dev.keysmith.benchmarks.rows.Payment;
import dev.keysmith.benchmarks.rows.Row;
import dev.keysmith.benchmarks.rows.Series;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.apache.fory.Fory;
import org.apache.fory.logging.LoggerFactory;
import org.apache.fory.memory.MemoryBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;

/**
 * Apache Fory's generated serializers, set up for speed: Java only, registered classes, one schema,
 * no shared references and no compression. Its bytes have no order, so it only converts.
 */
public final class ForyBinding implements Binding {
  /** Not safe for several threads, which is Fory's faster form. */
  private static final Fory FORY = fory();

  private static Fory fory() {
    LoggerFactory.disableLogging();
    Fory fory =
        Fory.builder()
            .withXlang(false)
            .withCompatible(false)
            .withClassVersionCheck(false)
            .withRefTracking(false)
            .withNumberCompressed(false)
            .withStringCompressed(false)
            .withAsyncCompilation(false)
            .withClassLoader(ForyBinding.class.getClassLoader())
            .build();
    List.<Class<?>>of(
            Order.class,
            Pair.class,
            Hit.class,
            Note.class,
            Customer.class,
            Series.class,
            Payment.Method.class,
            Payment.Shop.class,
            Payment.class,
            Measurement.class,
            Basket.class)
        .forEach(fory::register);
    return fory;
  }

  @Override
  public void configureKey(Job job, Shape shape) {
    job.setMapOutputKeyClass(Serialized.class);
  }

  @Override
  public Carrier carrier(Shape shape) {
    return new Serialized();
  }

  /** Holds its bytes after their length, as {@link Packed} does, to be written in one call. */
  static final class Serialized implements Writable, Carrier {
    private final MemoryBuffer buffer = MemoryBuffer.newHeapBuffer(64);

    @Override
    public Object set(Row row) {
      buffer.writerIndex(Packed.START);
      FORY.serialize(buffer, row);
      return this;
    }

    @Override
    public Row get(Object carried) {
      MemoryBuffer held = ((Serialized) carried).buffer;
      held.readerIndex(Packed.START);
      return (Row) FORY.deserialize(held);
    }

    @Override
    public void write(DataOutput out) throws IOException {
      Packed.write(buffer.getHeapMemory(), buffer.writerIndex(), out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      int length = Packed.readLength(in);
      buffer.ensure(Packed.START + length);
      buffer.writerIndex(Packed.START + length);
      in.readFully(buffer.getHeapMemory(), Packed.START, length);
    }
  }
}
