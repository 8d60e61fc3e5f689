package dev.keysmith.benchmarks.spark;

import dev.keysmith.benchmarks.report.Jvm;
import dev.keysmith.benchmarks.report.Scratch;
import dev.keysmith.benchmarks.report.Table;
import dev.keysmith.benchmarks.report.Timing;
import dev.keysmith.benchmarks.report.Timings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.apache.spark.launcher.JavaModuleOptions;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * What {@code benchmarks/run spark} starts. The races of one bean and heap share a JVM, so that no
 * contender is compiled for the keys of several.
 */
@Command(
    name = "benchmarks/run spark",
    description = "Prints Markdown tables on standard output, and progress on standard error.",
    showDefaultValues = true)
public final class SparkCommand implements Callable<Integer> {
  /** Enough for every contender to sort 10 million orders on two cores without a spill. */
  private static final String ROOMY_HEAP = "6g";

  private static final String SMALL_HEAP = "512m";

  @Option(names = "--help", usageHelp = true, description = "Shows this.")
  boolean help;

  @Option(
      names = "--races",
      split = ",",
      description = {
        "Each is any of these parts, joined by slashes; the first of a kind is its default.",
        "Goal: sort, top, totals. Key: order, ints, urls, chinese, ties, sensor.",
        "Input: random, sorted, skewed, equal. 10-per-group, or another number of rows.",
        "Partitions, such as 200p; by default one for each core.",
        "spilling (a heap of "
            + SMALL_HEAP
            + ", not "
            + ROOMY_HEAP
            + "). 2000000 rows, or another number."
      })
  List<String> races =
      List.of(
          "order/10000000",
          "order/200p/10000000",
          "order/1000",
          "order/sorted/1000000",
          "order/skewed/1000000",
          "order/equal/1000000",
          "top/2000000",
          "totals/3000000",
          "totals/1000-per-group/5000000",
          "order/spilling/4000000",
          "ints/2000000",
          "urls/1000000",
          "chinese/1000000",
          "ties/1000000");

  @Option(names = "--peers", split = ",", description = "Ratios are to the first.")
  List<Contender> contenders = List.of(Contender.values());

  @Option(names = "--repeats", description = "Timed runs of each peer.")
  int repeats = 3;

  @Option(names = "--tasks", description = "Tasks at once: one for each core.")
  int tasks = Runtime.getRuntime().availableProcessors();

  @Option(names = "--jvm", description = "A flag for each race's JVM. -Dspark.* reaches Spark.")
  List<String> jvmFlags = List.of();

  private SparkCommand() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new SparkCommand())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(args));
  }

  @Override
  public Integer call() throws Exception {
    Map<List<?>, List<String>> racesOfJvm = new LinkedHashMap<>();
    for (String race : races) {
      Scenario scenario = Scenario.parse(race, tasks);
      racesOfJvm
          .computeIfAbsent(
              List.of(scenario.beanClass(), scenario.spilling()), unused -> new ArrayList<>())
          .add(race);
    }
    Map<Goal, Table> tables = new EnumMap<>(Goal.class);
    try {
      for (List<String> some : racesOfJvm.values()) {
        try (Scratch folder = new Scratch()) {
          runInFreshJvm(some, folder.path());
          for (String race : some) {
            tables
                .computeIfAbsent(Scenario.parse(race, tasks).goal(), this::tableOf)
                .putTimingsAcross(race, timings(race, folder.path()));
          }
        }
      }
    } finally {
      tables.values().forEach(Table::print);
    }
    return 0;
  }

  private Table tableOf(Goal goal) {
    return new Table(
        "%s Tasks at once: %d. Medians of %d (range); ratios are to the first peer."
            .formatted(goal.caption, tasks, repeats));
  }

  private void runInFreshJvm(List<String> some, Path folder)
      throws IOException, InterruptedException {
    List<String> flags =
        new ArrayList<>(List.of(JavaModuleOptions.defaultModuleOptions().split(" ")));
    // A heap that shrank in the collection between two runs would have to grow again.
    String heap = Scenario.parse(some.get(0), tasks).spilling() ? SMALL_HEAP : ROOMY_HEAP;
    flags.addAll(List.of("-Xms" + heap, "-Xmx" + heap, "-XX:+AlwaysPreTouch"));
    flags.addAll(jvmFlags);
    String names = contenders.stream().map(Contender::name).collect(Collectors.joining(","));
    List<String> arguments =
        new ArrayList<>(List.of("" + tasks, "" + repeats, folder.toString(), names));
    arguments.addAll(some);
    Jvm.run(flags, SparkRace.class.getName(), arguments);
  }

  private Map<Contender, Timings> timings(String race, Path folder) throws IOException {
    Map<Contender, Timings> timings = new LinkedHashMap<>();
    for (Contender contender : contenders) {
      Timings all = new Timings();
      for (int round = 0; round < repeats; round++) {
        all.add(Timing.read(SparkRace.fileOf(folder, race, contender, round)));
      }
      timings.put(contender, all);
    }
    return timings;
  }
}
