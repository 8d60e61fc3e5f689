package dev.keysmith.sort.engine;

import java.io.IOException;

/**
 * A link in the map side's pipeline: a stage, or the collector at its end. One thread at a time
 * calls it.
 */
public interface RowSink {
  /** Takes a row for a reducer. */
  void add(Row row, int partition) throws IOException;

  /** Passes on all that it holds. This may follow a failure, and may be called again. */
  void flush() throws IOException;

  /** Frees all that it holds, whether or not it was flushed. */
  void close() throws IOException;
}
