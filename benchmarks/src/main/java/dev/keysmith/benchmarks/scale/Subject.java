package dev.keysmith.benchmarks.scale;

import java.nio.file.Path;

/** Work that comes in any size. */
interface Subject {
  /** Writes the input of that size into an empty folder. */
  void prepare(int size, Path input) throws Exception;

  /** Does the work on what {@link #prepare} wrote, and writes into another empty folder. */
  void run(int size, Path input, Path output) throws Exception;
}
