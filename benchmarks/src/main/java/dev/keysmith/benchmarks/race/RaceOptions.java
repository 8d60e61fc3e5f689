package dev.keysmith.benchmarks.race;

import java.util.List;
import picocli.CommandLine.Option;

/** The options of every command that runs a {@link Race}. */
public final class RaceOptions {
  @Option(names = "--repeats", description = "Runs of each peer.")
  int repeats = 3;

  @Option(names = "--tasks", description = "Tasks at once, and reducers: one for each core.")
  int tasks = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--jvm",
      description = {
        "A flag for each job's JVM, in which {peer} stands for the peer.",
        "-Dmapreduce.*, -Dio.*, -Dtez.* and -Dkeysmith.* reach the job."
      })
  List<String> jvmFlags = List.of();

  /** A table's caption, which says how its figures were taken. */
  public String caption(String subject) {
    return "%s. Tasks at once: %d. Medians of %d (range); ratios are to the first peer."
        .formatted(subject, tasks, repeats);
  }
}
