package dev.keysmith.benchmarks.scale;

import dev.keysmith.benchmarks.report.Jvm;
import dev.keysmith.benchmarks.report.Scratch;
import dev.keysmith.benchmarks.report.Timing;
import dev.keysmith.benchmarks.report.Timings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A subject's timings at size one, at a given size and at ten times that. They share a JVM, in
 * which a first round is not counted, so that none includes loading and compiling classes.
 */
record Growth(Timings fixed, Timings small, Timings large) {
  /** How many times longer the large size takes than the small, both less the fixed cost. */
  double wallRatio() {
    return ratio(fixed.wall().median(), small.wall().median(), large.wall().median());
  }

  double cpuRatio() {
    return ratio(fixed.cpu().median(), small.cpu().median(), large.cpu().median());
  }

  /** It is infinite if the small size is lost in the noise of the fixed cost. */
  private static double ratio(double fixed, double small, double large) {
    return small > fixed ? (large - fixed) / (small - fixed) : Double.POSITIVE_INFINITY;
  }

  static Growth measure(Class<? extends Subject> subject, int size, int repeats, List<String> flags)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Path folder = scratch.path();
      Jvm.run(
          flags,
          Growth.class.getName(),
          List.of(subject.getName(), "" + size, "" + repeats, folder.toString()));
      return new Growth(
          read(folder, 1, repeats), read(folder, size, repeats), read(folder, 10 * size, repeats));
    }
  }

  /** Takes the subject's class, the size, the number of rounds that count, and a folder. */
  public static void main(String[] args) throws Exception {
    Subject subject =
        Class.forName(args[0]).asSubclass(Subject.class).getDeclaredConstructor().newInstance();
    int small = Integer.parseInt(args[1]);
    Path folder = Path.of(args[3]);
    for (int round = 0; round <= Integer.parseInt(args[2]); round++) {
      for (int size : List.of(1, small, 10 * small)) {
        Timing timing = time(subject, size, folder.resolve("input-" + size));
        timing.write(timingFile(folder, size, round));
        System.err.println("size " + size + (round == 0 ? ", to warm up: " : ": ") + timing);
      }
    }
  }

  private static Timing time(Subject subject, int size, Path input) throws Exception {
    if (!Files.exists(input)) {
      subject.prepare(size, Files.createDirectory(input));
    }
    // One size is not to pay for the garbage of another.
    System.gc();
    try (Scratch output = new Scratch()) {
      return Timing.of(() -> subject.run(size, input, output.path()));
    }
  }

  private static Timings read(Path folder, int size, int repeats) throws IOException {
    Timings timings = new Timings();
    for (int round = 1; round <= repeats; round++) {
      timings.add(Timing.read(timingFile(folder, size, round)));
    }
    return timings;
  }

  private static Path timingFile(Path folder, int size, int round) {
    return folder.resolve("timing-" + size + "-" + round);
  }
}
