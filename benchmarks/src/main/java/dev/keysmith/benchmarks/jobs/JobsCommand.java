package dev.keysmith.benchmarks.jobs;

import static dev.keysmith.benchmarks.jobs.SortPeer.COPYING_EXPERT;
import static dev.keysmith.benchmarks.jobs.SortPeer.EXPERT;
import static dev.keysmith.benchmarks.jobs.SortPeer.INPUT_ALONE;
import static dev.keysmith.benchmarks.jobs.SortPeer.KEYSMITH;
import static dev.keysmith.benchmarks.jobs.SortPeer.SORTER_OFF;
import static dev.keysmith.benchmarks.jobs.SortPeer.TEZ;

import dev.keysmith.benchmarks.race.Race;
import dev.keysmith.benchmarks.race.RaceOptions;
import dev.keysmith.benchmarks.report.Table;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures secondary sorts. Its two subclasses differ in their defaults and their tables. */
public abstract class JobsCommand implements Callable<Integer> {
  @Option(
      names = "--shapes",
      split = ",",
      description = {
        "Each is any of these parts, joined by slashes; the first of a kind is its default.",
        "Key: order, ints, urls, chinese, ties. Input: random, sorted, skewed, equal.",
        "Values: none, decoded (none, and the reducer decodes every order), long, combined (longs"
            + " and a combiner), wide, array.",
        "tuned (a 400 MB sort buffer, reduce input in memory). compressed (a Snappy shuffle).",
        "A number of rows."
      })
  List<String> shapes;

  @Option(
      names = "--peers",
      split = ",",
      description = "Of ${COMPLETION-CANDIDATES}. Ratios are to the first.")
  @Nullable List<SortPeer> peers;

  @Option(names = "--rows", description = "Wide values get a half of them, arrays a 400th.")
  int rows;

  @Mixin RaceOptions options = new RaceOptions();

  JobsCommand(int rows, String... shapes) {
    this.rows = rows;
    this.shapes = List.of(shapes);
  }

  @Override
  public Integer call() throws Exception {
    List<Scenario> scenarios = shapes.stream().map(shape -> Scenario.parse(shape, rows)).toList();
    scenarios.forEach(this::checkPeers);
    measure(scenarios);
    return 0;
  }

  abstract void measure(List<Scenario> scenarios) throws Exception;

  List<SortPeer> peersOf(Scenario scenario) {
    return peers != null ? peers : usualPeers(scenario);
  }

  private static List<SortPeer> usualPeers(Scenario scenario) {
    if (!COPYING_EXPERT.canDo(scenario)) {
      return List.of(KEYSMITH, EXPERT);
    }
    return scenario.tuned() || scenario.compressed()
        ? List.of(KEYSMITH, COPYING_EXPERT)
        : List.of(KEYSMITH, SORTER_OFF, COPYING_EXPERT, TEZ, INPUT_ALONE);
  }

  private void checkPeers(Scenario scenario) {
    if (peers != null && !peers.stream().allMatch(peer -> peer.canDo(scenario))) {
      throw new IllegalArgumentException(
          "copying-expert and tez run only shapes with the part decoded, which "
              + scenario
              + " lacks.");
    }
  }

  /** Few shapes and many peers, so each shape has a table of its own. */
  @Command(
      name = "jobs",
      description = "The secondary sort of orders, against an expert on MapReduce and on Tez.")
  public static final class Headline extends JobsCommand {
    Headline() {
      super(10_000_000, "order/decoded", "order/decoded/compressed");
    }

    @Override
    void measure(List<Scenario> scenarios) throws Exception {
      try (Race race = new Race(options)) {
        for (Scenario scenario : scenarios) {
          Table table = new Table(options.caption(scenario.toString()));
          table.putTimingsDown(race.run(scenario, peersOf(scenario)));
          table.print();
        }
      }
    }
  }

  /** Many shapes and few peers, in one table. */
  @Command(name = "shapes", description = "Other keys, inputs and values, against an expert.")
  public static final class Shapes extends JobsCommand {
    Shapes() {
      super(
          1_000_000,
          "ints",
          "urls",
          "chinese",
          "ties",
          "ints/wide",
          "ints/array",
          "order/sorted",
          "order/skewed",
          "order/equal",
          "order/long",
          "order/combined",
          "ints/skewed/combined",
          "order/1000");
    }

    @Override
    void measure(List<Scenario> scenarios) throws Exception {
      Race.printTable("Secondary sorts", options, scenarios, this::peersOf);
    }
  }
}
