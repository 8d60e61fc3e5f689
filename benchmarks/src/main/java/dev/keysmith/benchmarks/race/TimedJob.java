package dev.keysmith.benchmarks.race;

import dev.keysmith.benchmarks.report.Jvm;
import dev.keysmith.benchmarks.report.Timing;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One contender's job, and the main class of the JVM that is timed. */
record TimedJob<C extends Contender>(Workload<C> workload, C contender) implements Serializable {
  private static final String JOB = "job";
  private static final String TIMING = "timing";

  Timing inFreshJvm(LocalRun run, List<String> flags) throws IOException, InterruptedException {
    try (var out = new ObjectOutputStream(Files.newOutputStream(run.folder().resolve(JOB)))) {
      out.writeObject(this);
    }
    Jvm.run(
        run.folder(),
        contender.runsOnTez() ? Tez.classPath() : List.of(),
        flags,
        TimedJob.class.getName(),
        List.of(run.input().toString(), run.folder().toString(), Integer.toString(run.tasks())));
    return Timing.read(run.folder().resolve(TIMING));
  }

  /** Takes the three parts of a {@link LocalRun}. */
  public static void main(String[] args) {
    // Tez leaves threads behind, so the JVM is ended whether the job fails or not.
    try {
      LocalRun run = new LocalRun(Path.of(args[0]), Path.of(args[1]), Integer.parseInt(args[2]));
      try (var in = new ObjectInputStream(Files.newInputStream(run.folder().resolve(JOB)))) {
        ((TimedJob<?>) in.readObject()).time(run).write(run.folder().resolve(TIMING));
      }
      System.exit(0);
    } catch (Exception | LinkageError e) {
      e.printStackTrace();
      System.exit(1);
    }
  }

  private Timing time(LocalRun run) throws Exception {
    return Timing.of(() -> workload.run(contender, run));
  }
}
