package dev.keysmith.benchmarks.aggregates;

import dev.keysmith.benchmarks.race.Race;
import dev.keysmith.benchmarks.race.RaceOptions;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures aggregates against the two ways in which an expert adds groups up. */
@Command(name = "aggregates", description = "@Sum and @Max, against a combiner and a HashMap.")
public final class AggregatesCommand implements Callable<Integer> {
  @Option(
      names = "--shapes",
      split = ",",
      description = {
        "Each is a number of groups, tenth (one for each ten rows) or distinct (no rows merge).",
        "It takes a sum and a count; after mixed/, a double's sum, a decimal's sum and a maximum."
      })
  List<String> shapes = List.of("100", "10000", "200000", "tenth", "distinct", "mixed/200000");

  @Option(
      names = "--peers",
      split = ",",
      description = "Of ${COMPLETION-CANDIDATES}. Ratios are to the first.")
  List<Adder> peers = List.of(Adder.values());

  @Option(names = "--rows", description = "Of each job.")
  int rows = 10_000_000;

  @Mixin RaceOptions options = new RaceOptions();

  private AggregatesCommand() {}

  @Override
  public Integer call() throws Exception {
    List<Aggregation> jobs = shapes.stream().map(shape -> Aggregation.parse(shape, rows)).toList();
    Race.printTable("Aggregates of " + rows + " rows", options, jobs, unused -> peers);
    return 0;
  }
}
