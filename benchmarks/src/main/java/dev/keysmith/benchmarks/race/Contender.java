package dev.keysmith.benchmarks.race;

import java.io.Serializable;

/** One way to do a workload. Its {@code toString} names it in tables and on the command line. */
public interface Contender extends Serializable {
  /** Whether it only reads and parses the input, to show the time that no contender can save. */
  boolean isInputAlone();

  default boolean runsOnTez() {
    return false;
  }
}
