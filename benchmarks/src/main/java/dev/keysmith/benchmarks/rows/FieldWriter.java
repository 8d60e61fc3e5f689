package dev.keysmith.benchmarks.rows;

import java.io.IOException;
import java.math.BigDecimal;

/** Takes a row's properties one by one. A JVM measures one peer, so these calls are inlined. */
public interface FieldWriter {
  void putInt(int value) throws IOException;

  void putLong(long value) throws IOException;

  void putDouble(double value) throws IOException;

  void putString(String value) throws IOException;

  void putDoubles(double[] values) throws IOException;

  /** Takes a number from 0 to 255. */
  default void putByte(int value) throws IOException {
    putInt(value);
  }

  default void putBoolean(boolean value) throws IOException {
    putByte(value ? 1 : 0);
  }

  /** Stores cents, the fastest form for every peer. Only Keysmith keeps any decimal. */
  default void putPrice(BigDecimal price) throws IOException {
    putLong(price.scaleByPowerOfTen(2).longValueExact());
  }
}
