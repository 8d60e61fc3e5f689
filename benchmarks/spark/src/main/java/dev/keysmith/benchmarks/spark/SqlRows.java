package dev.keysmith.benchmarks.spark;

import dev.keysmith.benchmarks.rows.FieldReader;
import dev.keysmith.benchmarks.rows.FieldWriter;
import dev.keysmith.benchmarks.rows.Shape;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecificInternalRow;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * Moves properties straight into and out of Spark SQL's own rows, which spares it the encoders that
 * a user's Dataset would go through.
 */
final class SqlRows {
  private SqlRows() {}

  /** The columns in the order in which a bean writes them. A price is in cents. */
  static StructType schema(Shape shape) {
    String columns =
        switch (shape) {
          case ORDER -> "id STRING, sort BIGINT, product STRING";
          case INTS -> "id INT, sort INT";
          case URLS, CHINESE -> "id STRING, sort BIGINT";
          case TIES -> "id INT, sort INT, body STRING";
          case SENSOR -> "id INT, sort INT, value DOUBLE, calibrated INT, sequence BIGINT";
          default -> throw new IllegalArgumentException(shape + " is not raced on Spark");
        };
    return StructType.fromDDL(columns.replace(",", " NOT NULL,") + " NOT NULL");
  }

  /** Fills one row again and again. */
  static final class Writer implements FieldWriter {
    private final InternalRow row;
    private int column;

    Writer(StructType schema) {
      row = new SpecificInternalRow(schema);
    }

    /** Returns the row that has been written, and starts the next. */
    InternalRow finish() {
      column = 0;
      return row;
    }

    @Override
    public void putInt(int value) {
      row.setInt(column++, value);
    }

    @Override
    public void putLong(long value) {
      row.setLong(column++, value);
    }

    @Override
    public void putDouble(double value) {
      row.setDouble(column++, value);
    }

    @Override
    public void putString(String value) {
      row.update(column++, UTF8String.fromString(value));
    }

    @Override
    public void putDoubles(double[] values) {
      throw new UnsupportedOperationException("No key has an array");
    }
  }

  static final class Reader implements FieldReader {
    private final InternalRow row;
    private int column;

    Reader(InternalRow row) {
      this.row = row;
    }

    @Override
    public int nextInt() {
      return row.getInt(column++);
    }

    @Override
    public long nextLong() {
      return row.getLong(column++);
    }

    @Override
    public double nextDouble() {
      return row.getDouble(column++);
    }

    @Override
    public String nextString() {
      return row.getString(column++);
    }

    @Override
    public double[] nextDoubles() {
      throw new UnsupportedOperationException("No key has an array");
    }
  }
}
