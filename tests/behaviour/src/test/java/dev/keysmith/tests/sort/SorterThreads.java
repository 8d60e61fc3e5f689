package dev.keysmith.tests.sort;

import static org.assertj.core.api.Assertions.assertThat;

/** Finds threads that a task has left behind. */
final class SorterThreads {
  private SorterThreads() {}

  /** A thread that has reported its failure to a reduce task may need a moment more. */
  static void assertAllEnd() throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().startsWith("keysmith-")) {
        thread.join(5_000);
        assertThat(thread.isAlive()).as("%s is alive", thread.getName()).isFalse();
      }
    }
  }
}
