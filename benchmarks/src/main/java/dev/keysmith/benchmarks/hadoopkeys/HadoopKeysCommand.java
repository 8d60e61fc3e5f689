package dev.keysmith.benchmarks.hadoopkeys;

import dev.keysmith.benchmarks.race.Race;
import dev.keysmith.benchmarks.race.RaceOptions;
import dev.keysmith.benchmarks.race.Workload;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures {@code Keysmith.useSorter} against Hadoop's sort. */
@Command(
    name = "hadoop-keys",
    description = "Jobs on Hadoop's own keys, with and without the sorter.")
public final class HadoopKeysCommand implements Callable<Integer> {
  enum Shape {
    TEXT,
    LONG,
    TERASORT
  }

  @Option(names = "--shapes", split = ",", description = "Of text, long, terasort.")
  List<Shape> shapes = List.of(Shape.values());

  @Option(
      names = "--peers",
      split = ",",
      description = "Of ${COMPLETION-CANDIDATES}. Ratios are to the first.")
  List<Sort> peers = List.of(Sort.values());

  @Option(names = "--rows", description = "Terasort gets a half of them.")
  int rows = 10_000_000;

  @Mixin RaceOptions options = new RaceOptions();

  private HadoopKeysCommand() {}

  @Override
  public Integer call() throws Exception {
    Race.printTable(
        "Hadoop's own keys",
        options,
        shapes.stream().map(this::workload).toList(),
        unused -> peers);
    return 0;
  }

  private Workload<Sort> workload(Shape shape) {
    return shape == Shape.TERASORT
        ? new Terasort(Math.max(1, rows / 2))
        : new OrderSums(shape == Shape.TEXT, rows);
  }
}
