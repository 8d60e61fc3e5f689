package dev.keysmith.benchmarks.race;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;

/**
 * A job that several contenders do. It is serialized to reach the JVM that is timed, and its {@code
 * toString} names it in tables.
 */
public interface Workload<C extends Contender> extends Serializable {
  /** Workloads whose inputs have one name share that input. */
  String inputName();

  void writeInput(Path file) throws Exception;

  /** Does the contender's job, and throws if it fails. */
  void run(C contender, LocalRun run) throws Exception;

  /** What the outputs of all contenders must agree on. */
  default long digest(Path output) throws IOException {
    return Digests.ofLinesInAnyOrder(output);
  }

  default int heapMegabytesPerTask() {
    return 1024;
  }
}
