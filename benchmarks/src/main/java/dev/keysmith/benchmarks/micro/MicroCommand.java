package dev.keysmith.benchmarks.micro;

import static dev.keysmith.benchmarks.report.Table.label;

import dev.keysmith.benchmarks.report.Samples;
import dev.keysmith.benchmarks.report.Table;
import dev.keysmith.benchmarks.rows.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the JMH benchmark: a JVM for each operation and peer, which goes through all shapes. */
@Command(name = "micro", description = "JMH: comparing, writing, reading and printing one record.")
public final class MicroCommand implements Callable<Integer> {
  private static final int WARM_UP_ROUNDS = 1;
  private static final int MEASURED_ROUNDS = 5;

  @Option(names = "--operations", split = ",")
  List<Operation> operations = List.of(Operation.values());

  @Option(names = "--shapes", split = ",", description = "They share each JVM.")
  List<Shape> shapes = List.of(Shape.values());

  @Option(names = "--pairs", split = ",", description = "Which keys are compared.")
  List<Pairs> pairings = List.of(Pairs.values());

  @Option(
      names = "--peers",
      split = ",",
      description = "Ratios are to the first. By default, those that suit each operation.")
  @Nullable List<Contender> peers;

  @Option(names = "--repeats", description = "JVMs for each operation and peer.")
  int repeats = 1;

  @Option(names = "--millis", description = "Of each shape's 1 warm-up and 5 measured iterations.")
  int millis = 100;

  @Option(names = "--jvm", description = "A flag for each measured JVM.")
  List<String> jvmFlags = List.of();

  private MicroCommand() {}

  @Override
  public Integer call() throws Exception {
    for (Shape shape : shapes) {
      for (Contender peer : peers != null ? peers : List.of(Contender.values())) {
        if (peer.carries(shape)) {
          Checks.checked(peer, shape);
        }
      }
    }
    for (Operation operation : operations) {
      Map<Case, Figures> figures = measure(operation);
      print(operation, figures, /* heldOut= */ false);
      print(operation, figures, /* heldOut= */ true);
    }
    return 0;
  }

  private Map<Case, Figures> measure(Operation operation) throws RunnerException {
    Map<Case, Figures> figures = new LinkedHashMap<>();
    for (int repeat = 0; repeat < Math.max(1, repeats); repeat++) {
      for (Contender peer : peers != null ? peers : operation.usualPeers()) {
        List<Case> cases = casesOf(operation, peer);
        if (!cases.isEmpty()) {
          System.err.println(label(operation) + " " + label(peer));
          int index = 0;
          for (IterationResult iteration : fork(operation, peer, cases)) {
            Case measured = cases.get(index++ % cases.size());
            figures
                .computeIfAbsent(measured, unused -> new Figures())
                .add(peer, iteration, measured.batchSize());
          }
        }
      }
    }
    return figures;
  }

  private List<Case> casesOf(Operation operation, Contender peer) {
    List<Pairs> compared = operation.compares() ? pairings : List.of(Pairs.RANDOM);
    return shapes.stream()
        .filter(peer::carries)
        .filter(shape -> !operation.needsKey() || (peer.hasOrder() && Shape.KEYS.contains(shape)))
        .flatMap(shape -> compared.stream().map(pairs -> new Case(shape, pairs)))
        .toList();
  }

  private static void print(Operation operation, Map<Case, Figures> figures, boolean heldOut) {
    List<Map.Entry<Case, Figures>> rows =
        figures.entrySet().stream()
            .filter(row -> Shape.HELD_OUT.contains(row.getKey().shape()) == heldOut)
            .toList();
    if (rows.isEmpty()) {
      return;
    }
    Table table =
        new Table(
            operation.title
                + (heldOut ? ", on the held-out shapes" : "")
                + ": median ns (range), and each peer's time as a multiple.");
    rows.forEach(row -> row.getValue().putInto(table, row.getKey().label(operation)));
    table.putGeometricMeans();
    table.print();
  }

  /** Returns the measured iterations, which go round the cases in order. */
  private Iterable<IterationResult> fork(Operation operation, Contender peer, List<Case> cases)
      throws RunnerException {
    // Untouched memory would charge page faults to the peers that allocate.
    List<String> flags = new ArrayList<>(List.of("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"));
    flags.addAll(jvmFlags);
    var options =
        new OptionsBuilder()
            .include(Rotation.class.getName())
            .param("peer", peer.name())
            .param("operation", operation.name())
            .param("cases", cases.stream().map(Case::toString).collect(Collectors.joining(" ")))
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .jvmArgs(flags.toArray(String[]::new))
            .warmupIterations(WARM_UP_ROUNDS * cases.size())
            .warmupTime(TimeValue.milliseconds(millis))
            .measurementIterations(MEASURED_ROUNDS * cases.size())
            .measurementTime(TimeValue.milliseconds(millis))
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    return new Runner(options.build()).runSingle().getAggregatedResult().getIterationResults();
  }

  /** What each peer takes for one operation of one case. */
  private static final class Figures {
    private final Map<Contender, Samples> nanos = new LinkedHashMap<>();
    private final Map<Contender, String> allocated = new LinkedHashMap<>();

    void add(Contender peer, IterationResult iteration, int batchSize) {
      nanos
          .computeIfAbsent(peer, unused -> new Samples())
          .add(iteration.getPrimaryResult().getScore() / batchSize);
      double bytes =
          Objects.requireNonNull(iteration.getSecondaryResults().get("gc.alloc.rate.norm"))
              .getScore();
      allocated.put(peer, Long.toString(Math.round(bytes / batchSize)));
    }

    void putInto(Table table, String row) {
      table.putRatios(row, "ns", nanos);
      table.put(row, "bytes allocated, in that order", String.join(" / ", allocated.values()));
    }
  }
}
