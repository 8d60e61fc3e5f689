package dev.keysmith.benchmarks.rows;

import java.io.IOException;
import java.math.BigDecimal;

/** Gives back what a {@link FieldWriter} took, in the same order. */
public interface FieldReader {
  int nextInt() throws IOException;

  long nextLong() throws IOException;

  double nextDouble() throws IOException;

  String nextString() throws IOException;

  double[] nextDoubles() throws IOException;

  default int nextByte() throws IOException {
    return nextInt();
  }

  default boolean nextBoolean() throws IOException {
    return nextByte() != 0;
  }

  default BigDecimal nextPrice() throws IOException {
    return BigDecimal.valueOf(nextLong(), 2);
  }
}
