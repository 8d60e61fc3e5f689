package dev.keysmith.benchmarks.spark;

import dev.keysmith.benchmarks.report.Agreement;
import dev.keysmith.benchmarks.report.Timing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.classic.SparkSession;

/** Runs the contenders in turn on one Spark, and checks that their results agree. */
public final class SparkRace implements AutoCloseable {
  // Untimed rounds before each race.
  private static final int WARM_UP_ROUNDS = 2;
  private static final int WARM_UP_ROWS = 200_000;

  private final SparkSession session;

  SparkRace(int cores, Path folder) {
    SparkConf conf =
        new SparkConf()
            .setAppName("race")
            .setMaster("local[" + cores + "]")
            .set("spark.driver.host", "127.0.0.1")
            .set("spark.driver.bindAddress", "127.0.0.1")
            .set("spark.ui.enabled", "false")
            .set("spark.local.dir", folder.toString())
            .set("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
            .set("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .set("spark.kryo.registrator", KryoKeys.class.getName())
            .set("spark.kryo.referenceTracking", "false");
    session = new SparkSession(new SparkContext(conf));
  }

  /** Takes CORES ROUNDS FOLDER CONTENDERS RACE..., and leaves each timing in that folder. */
  public static void main(String[] args) throws Exception {
    int cores = Integer.parseInt(args[0]);
    Path folder = Path.of(args[2]);
    List<Contender> contenders = Stream.of(args[3].split(",")).map(Contender::valueOf).toList();
    try (SparkRace race = new SparkRace(cores, folder)) {
      for (String spelling : List.of(args).subList(4, args.length)) {
        race.measure(
            spelling,
            Scenario.parse(spelling, cores),
            contenders,
            Integer.parseInt(args[1]),
            folder);
      }
    }
  }

  private void measure(
      String spelling, Scenario scenario, List<Contender> contenders, int rounds, Path folder)
      throws Exception {
    List<Contender> turns = new ArrayList<>(contenders);
    for (int round = 0; round < WARM_UP_ROUNDS; round++) {
      round(scenario.withRows(Math.min(scenario.rows(), WARM_UP_ROWS)), turns);
    }
    for (int round = 0; round < rounds; round++) {
      for (Map.Entry<Contender, Run> each : round(scenario, turns).entrySet()) {
        Contender contender = each.getKey();
        Timing timing = each.getValue().timing();
        long spilled = each.getValue().checksum().bytesSpilled();
        System.err.printf("%s %s: %s, %d MB spilled%n", spelling, contender, timing, spilled >> 20);
        if (scenario.spilling() && contender != Contender.INPUT_ALONE && spilled == 0) {
          throw new IllegalStateException(contender + " did not spill. Give it more rows.");
        }
        timing.write(fileOf(folder, spelling, contender, round));
      }
      // So that no contender always runs after the same one.
      Collections.reverse(turns);
    }
  }

  static Path fileOf(Path folder, String spelling, Contender contender, int round) {
    return folder.resolve(spelling.replace('/', '_') + "-" + contender + "-" + round);
  }

  record Run(Timing timing, Checksum checksum) {}

  /** Runs each contender once. */
  Map<Contender, Run> round(Scenario scenario, List<Contender> turns) throws Exception {
    JavaSparkContext spark = JavaSparkContext.fromSparkContext(session.sparkContext());
    Map<Contender, Run> runs = new EnumMap<>(Contender.class);
    Agreement agreement = new Agreement();
    for (Contender contender : turns) {
      // Nobody pays for the garbage of the one before.
      System.gc();
      List<Checksum> result = new ArrayList<>();
      Timing timing =
          Timing.of(() -> result.add(contender.run(scenario, Beans.of(scenario, spark), session)));
      if (contender != Contender.INPUT_ALONE) {
        agreement.check(contender + " on " + scenario, result.get(0).result());
      }
      runs.put(contender, new Run(timing, result.get(0)));
    }
    return runs;
  }

  @Override
  public void close() {
    session.stop();
  }
}
