package dev.keysmith.benchmarks.peers;

import dev.keysmith.benchmarks.rows.FieldReader;
import dev.keysmith.benchmarks.rows.FieldWriter;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A call on the stream for each property, as most hand-written Writables do it. */
final class DataFields {
  private DataFields() {}

  record Out(DataOutput out) implements FieldWriter {
    @Override
    public void putByte(int value) throws IOException {
      out.writeByte(value);
    }

    @Override
    public void putInt(int value) throws IOException {
      out.writeInt(value);
    }

    @Override
    public void putLong(long value) throws IOException {
      out.writeLong(value);
    }

    @Override
    public void putDouble(double value) throws IOException {
      out.writeDouble(value);
    }

    @Override
    public void putString(String value) throws IOException {
      out.writeUTF(value);
    }

    @Override
    public void putDoubles(double[] values) throws IOException {
      out.writeInt(values.length);
      for (double value : values) {
        out.writeDouble(value);
      }
    }
  }

  record In(DataInput in) implements FieldReader {
    @Override
    public int nextByte() throws IOException {
      return in.readUnsignedByte();
    }

    @Override
    public int nextInt() throws IOException {
      return in.readInt();
    }

    @Override
    public long nextLong() throws IOException {
      return in.readLong();
    }

    @Override
    public double nextDouble() throws IOException {
      return in.readDouble();
    }

    @Override
    public String nextString() throws IOException {
      return in.readUTF();
    }

    @Override
    public double[] nextDoubles() throws IOException {
      double[] values = new double[in.readInt()];
      for (int i = 0; i < values.length; i++) {
        values[i] = in.readDouble();
      }
      return values;
    }
  }
}
