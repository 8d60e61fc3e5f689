package dev.keysmith.benchmarks.race;

import dev.keysmith.benchmarks.report.Agreement;
import dev.keysmith.benchmarks.report.Scratch;
import dev.keysmith.benchmarks.report.Table;
import dev.keysmith.benchmarks.report.Timing;
import dev.keysmith.benchmarks.report.Timings;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Runs the contenders' jobs in turn, each in a fresh JVM, and checks that their outputs agree. */
public final class Race implements AutoCloseable {
  private final Scratch inputs = new Scratch();
  private final RaceOptions options;

  public Race(RaceOptions options) throws IOException {
    this.options = options;
  }

  /** Prints a row for each workload. After a failure, it prints the rows that were finished. */
  public static <C extends Contender, W extends Workload<C>> void printTable(
      String subject, RaceOptions options, List<W> workloads, Function<W, List<C>> contenders)
      throws Exception {
    Table table = new Table(options.caption(subject));
    try (Race race = new Race(options)) {
      for (W workload : workloads) {
        table.putTimingsAcross(workload.toString(), race.run(workload, contenders.apply(workload)));
      }
    } finally {
      table.print();
    }
  }

  /** Returns the contenders' timings, in the order given. */
  public <C extends Contender> Map<C, Timings> run(Workload<C> workload, List<C> contenders)
      throws Exception {
    Path input = inputOf(workload);
    Map<C, Timings> timings = new LinkedHashMap<>();
    Agreement agreement = new Agreement();
    List<C> turns = new ArrayList<>(contenders);
    for (int round = 0; round < Math.max(1, options.repeats); round++) {
      for (C contender : turns) {
        try (Scratch folder = new Scratch()) {
          LocalRun run = new LocalRun(input, folder.path(), Math.max(1, options.tasks));
          Timing timing =
              new TimedJob<>(workload, contender).inFreshJvm(run, flags(workload, contender, run));
          System.err.println(workload + " " + contender + ": " + timing);
          if (!contender.isInputAlone()) {
            agreement.check(contender + " on " + workload, workload.digest(run.output()));
          }
          timings.computeIfAbsent(contender, unused -> new Timings()).add(timing);
        }
      }
      // So that no contender always runs after the same one.
      Collections.reverse(turns);
    }
    return timings;
  }

  private Path inputOf(Workload<?> workload) throws Exception {
    Path input = inputs.path().resolve(workload.inputName());
    if (!Files.exists(input)) {
      workload.writeInput(input);
      // Otherwise the system would write it to disk during somebody's job.
      try (FileChannel file = FileChannel.open(input, StandardOpenOption.WRITE)) {
        file.force(false);
      }
    }
    return input;
  }

  private List<String> flags(Workload<?> workload, Contender contender, LocalRun run) {
    List<String> flags = new ArrayList<>();
    flags.add("-Xmx" + run.tasks() * workload.heapMegabytesPerTask() + "m");
    options.jvmFlags.forEach(flag -> flags.add(flag.replace("{peer}", contender.toString())));
    return flags;
  }

  @Override
  public void close() {
    inputs.close();
  }
}
