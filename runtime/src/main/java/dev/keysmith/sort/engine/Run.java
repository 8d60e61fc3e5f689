package dev.keysmith.sort.engine;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sorted sequence of rows for each partition. */
public interface Run {
  /** Starts reading one partition, or returns null if it has no rows. */
  @Nullable Cursor open(int partition) throws IOException;

  /** The bytes that it takes where it is. */
  long size();

  /** The sum of their sizes. */
  static long totalSize(List<? extends Run> runs) {
    long total = 0;
    for (Run run : runs) {
      total += run.size();
    }
    return total;
  }
}
