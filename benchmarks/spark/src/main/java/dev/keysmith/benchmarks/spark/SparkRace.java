package dev.keysmith.benchmarks.spark;

import dev.keysmith.benchmarks.report.Agreement;
import dev.keysmith.benchmarks.report.Timing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.classic.SparkSession;

/** Runs the contenders in turn on one Spark, and checks that their results agree. */
public final class SparkRace implements AutoCloseable {
  /** The untimed rounds have this many rows between them, or those of three timed ones. */
  private static final int WARM_UP_ROWS = 600_000;

  private static final int WARM_UP_ROUNDS = 3;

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

  /** Takes RACE CORES ROUNDS FOLDER CONTENDER..., and leaves each timing in that folder. */
  public static void main(String[] args) throws Exception {
    int cores = Integer.parseInt(args[1]);
    Scenario scenario = Scenario.parse(args[0], cores);
    Path folder = Path.of(args[3]);
    List<Contender> turns = new ArrayList<>();
    List.of(args).subList(4, args.length).forEach(name -> turns.add(Contender.valueOf(name)));
    try (SparkRace race = new SparkRace(cores, folder)) {
      Scenario small = scenario.withRows(Math.min(scenario.rows(), WARM_UP_ROWS / WARM_UP_ROUNDS));
      for (int round = 0; round < WARM_UP_ROUNDS; round++) {
        race.round(small, turns);
      }
      for (int round = 0; round < Integer.parseInt(args[2]); round++) {
        for (Map.Entry<Contender, Run> each : race.round(scenario, turns).entrySet()) {
          Run run = each.getValue();
          System.err.printf(
              "%s %s: %s, %d MB spilled%n",
              args[0], each.getKey(), run.timing, run.checksum.bytesSpilled() >> 20);
          if (scenario.spilling()
              && each.getKey() != Contender.INPUT_ALONE
              && run.checksum.bytesSpilled() == 0) {
            throw new IllegalStateException(each.getKey() + " did not spill. Give it more rows.");
          }
          run.timing.write(fileOf(folder, each.getKey(), round));
        }
        // So that no contender always runs after the same one.
        Collections.reverse(turns);
      }
    }
  }

  static Path fileOf(Path folder, Contender contender, int round) {
    return folder.resolve(contender + "-" + round);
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
