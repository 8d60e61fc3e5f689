package dev.keysmith.benchmarks.race;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a contender's job in the test's own JVM. */
public final class Outputs {
  private Outputs() {}

  /** Writes the input to the folder's file {@code input}, and returns both reducers' lines. */
  public static <C extends Contender> List<String> lines(
      Workload<C> workload, C contender, Path folder) throws Exception {
    LocalRun run = new LocalRun(folder.resolve("input"), folder.resolve(contender.toString()), 2);
    workload.writeInput(run.input());
    workload.run(contender, run);
    List<String> lines = new ArrayList<>(Files.readAllLines(run.output().resolve("part-r-00000")));
    lines.addAll(Files.readAllLines(run.output().resolve("part-r-00001")));
    return lines;
  }
}
