package dev.keysmith.benchmarks.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.keysmith.benchmarks.rows.FieldReader;
import dev.keysmith.benchmarks.rows.FieldWriter;
import dev.keysmith.benchmarks.rows.Hit;
import dev.keysmith.benchmarks.rows.Measurement;
import dev.keysmith.benchmarks.rows.Note;
import dev.keysmith.benchmarks.rows.Pair;
import dev.keysmith.benchmarks.rows.Row;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.spark.serializer.KryoRegistrator;

/** Registers a serializer for each of the RDDs' keys, which writes its properties and no more. */
public final class KryoKeys implements KryoRegistrator {
  @Override
  public void registerClasses(Kryo kryo) {
    kryo.register(OrderInCents.class, new KeySerializer(Shape.ORDER));
    kryo.register(Pair.class, new KeySerializer(Shape.INTS));
    kryo.register(Hit.class, new KeySerializer(Shape.URLS));
    kryo.register(Note.class, new KeySerializer(Shape.TIES));
    kryo.register(Measurement.class, new KeySerializer(Shape.SENSOR));
    kryo.register(long[].class);
    // This Kryo cannot set a record's fields.
    kryo.register(Checksum.class, new JavaSerializer());
  }

  private static final class KeySerializer extends Serializer<Row.Key> {
    private final Shape shape;

    KeySerializer(Shape shape) {
      this.shape = shape;
    }

    @Override
    public void write(Kryo kryo, Output out, Row.Key key) {
      try {
        key.write(new Writer(out));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public Row.Key read(Kryo kryo, Input in, Class<Row.Key> type) {
      try {
        return OrderInCents.readKey(shape, new Reader(in));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private record Writer(Output out) implements FieldWriter {
    @Override
    public void putInt(int value) {
      out.writeVarInt(value, true);
    }

    @Override
    public void putLong(long value) {
      out.writeVarLong(value, true);
    }

    @Override
    public void putDouble(double value) {
      out.writeDouble(value);
    }

    @Override
    public void putString(String value) {
      out.writeString(value);
    }

    @Override
    public void putDoubles(double[] values) {
      throw new UnsupportedOperationException("No key has an array");
    }
  }

  private record Reader(Input in) implements FieldReader {
    @Override
    public int nextInt() {
      return in.readVarInt(true);
    }

    @Override
    public long nextLong() {
      return in.readVarLong(true);
    }

    @Override
    public double nextDouble() {
      return in.readDouble();
    }

    @Override
    public String nextString() {
      return in.readString();
    }

    @Override
    public double[] nextDoubles() {
      throw new UnsupportedOperationException("No key has an array");
    }
  }
}
