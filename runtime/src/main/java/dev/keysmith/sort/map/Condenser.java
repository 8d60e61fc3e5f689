package dev.keysmith.sort.map;

import dev.keysmith.sort.engine.Merge;
import dev.keysmith.sort.files.RunWriter;
import java.io.IOException;

/** Makes fewer rows of a merge's on their way to a file. One thread at a time calls it. */
interface Condenser {
  /** Reads the whole merge, and runs {@code progress} now and then. */
  void condense(Merge merge, RunWriter writer, Runnable progress) throws IOException;

  /**
   * Whether it runs only where Hadoop would run a combiner: on each spill, and on the final merge
   * only after enough spills. Otherwise it runs on the final merge in any case.
   */
  boolean followsHadoop();
}
