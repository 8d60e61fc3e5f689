package dev.keysmith.benchmarks.scale;

import dev.keysmith.benchmarks.jobs.Scenario;
import dev.keysmith.benchmarks.jobs.SortPeer;
import dev.keysmith.benchmarks.race.LocalRun;
import java.io.IOException;
import java.nio.file.Path;

/** Keysmith's secondary sort of that many rows, with a task on every core. */
final class Sorting implements Subject {
  static final int TASKS = Runtime.getRuntime().availableProcessors();

  private static final String FILE = "orders";

  @Override
  public void prepare(int rows, Path input) throws IOException {
    scenario(rows).writeInput(input.resolve(FILE));
  }

  @Override
  public void run(int rows, Path input, Path output) throws Exception {
    scenario(rows).run(SortPeer.KEYSMITH, new LocalRun(input.resolve(FILE), output, TASKS));
  }

  private static Scenario scenario(int rows) {
    return Scenario.parse("order/decoded", rows);
  }
}
