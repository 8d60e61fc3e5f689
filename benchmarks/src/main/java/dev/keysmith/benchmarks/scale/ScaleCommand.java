package dev.keysmith.benchmarks.scale;

import dev.keysmith.benchmarks.report.Samples;
import dev.keysmith.benchmarks.report.Table;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Measures a job and a compilation at one size and at ten times that size. */
@Command(name = "scale", description = "Ten times the rows in one heap, and ten times the beans.")
public final class ScaleCommand implements Callable<Integer> {
  @Option(names = "--rows", description = "Of the smaller job.")
  int rows = 1_000_000;

  @Option(names = "--beans", description = "Of the smaller compilation.")
  int beans = 50;

  @Option(names = "--heap", description = "Megabytes for each task of both jobs.")
  int heap = 256;

  @Option(names = "--repeats", description = "Runs of each size, after one to warm up.")
  int repeats = 3;

  @Option(names = "--limit", description = "A greater ratio of wall times fails the command.")
  double limit = 15;

  private final Table table =
      new Table("Ten times the size, in a warm JVM. Medians (range); ratios leave out size one.");

  private ScaleCommand() {}

  @Override
  public Integer call() throws Exception {
    int rounds = Math.max(1, repeats);
    int megabytes = heap * Sorting.TASKS;
    // A heap that may shrink would do so between the sizes, and each would pay to grow it again.
    List<String> jobHeap = List.of("-Xms" + megabytes + "m", "-Xmx" + megabytes + "m");
    Growth job = Growth.measure(Sorting.class, rows, rounds, jobHeap);
    put("Job of " + rows + " rows, " + heap + " MB a task", job);
    Growth javac = Growth.measure(Compiling.class, beans, rounds, List.of("-Xms1g"));
    put("javac on " + beans + " beans", javac);
    table.print();
    if (Math.max(job.wallRatio(), javac.wallRatio()) > limit) {
      System.err.println("Ten times the size took more than " + limit + " times as long.");
      return 1;
    }
    return 0;
  }

  private void put(String row, Growth growth) {
    table.put(row, "size one, s", growth.fixed().wall().toString());
    table.put(row, "that size, s", growth.small().wall().toString());
    table.put(row, "ten times, s", growth.large().wall().toString());
    table.put(row, "ratio", Samples.digits(growth.wallRatio()) + "×");
    table.put(row, "CPU ratio", Samples.digits(growth.cpuRatio()) + "×");
  }
}
