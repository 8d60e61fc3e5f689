package dev.keysmith.benchmarks.aggregates;

import dev.keysmith.benchmarks.race.LineWriter;
import dev.keysmith.benchmarks.race.LocalRun;
import dev.keysmith.benchmarks.race.Workload;
import dev.keysmith.hadoop.Keysmith;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/**
 * One job that adds up calls by phone number.
 *
 * @param mixed whether it has the aggregates of {@link Usage}, or those of {@link Traffic}
 * @param groups how many numbers the rows draw from; with as many as rows, each has its own
 */
record Aggregation(boolean mixed, int groups, int rows) implements Workload<Adder> {
  private static final Pattern SPELLING =
      Pattern.compile("(mixed/)?(tenth|distinct|[1-9][0-9]{0,8})");
  private static final long NOW = 1_800_000_000_000L;

  static Aggregation parse(String spelling, int rows) {
    Matcher parts = SPELLING.matcher(spelling);
    if (!parts.matches()) {
      throw new IllegalArgumentException("The shape " + spelling + " is unknown. See --help.");
    }
    int groups =
        switch (parts.group(2)) {
          case "tenth" -> Math.max(1, rows / 10);
          case "distinct" -> rows;
          default -> Math.min(rows, Integer.parseInt(parts.group(2)));
        };
    return new Aggregation(parts.group(1) != null, groups, rows);
  }

  @Override
  public String inputName() {
    return (mixed ? "usage-" : "traffic-") + groups + "-" + rows;
  }

  @Override
  public void writeInput(Path file) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    LineWriter line = new LineWriter();
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      for (int row = 0; row < rows; row++) {
        line.number(phone(groups == rows ? row : random.nextInt(groups)));
        if (mixed) {
          // Quarters add up exactly, so that the peers agree in whatever order they add.
          line.price(25L * random.nextInt(400)).price(random.nextInt(10_000));
          line.number(NOW - random.nextInt(Integer.MAX_VALUE));
        } else {
          line.number(random.nextInt(100_000));
        }
        Text text = line.finish();
        out.write(text.getBytes(), 0, text.getLength());
        out.write('\n');
      }
    }
  }

  /** Eleven scattered digits. The factor is coprime to ten, so no two groups share a number. */
  private static long phone(int group) {
    return 13_000_000_000L + group * 387_420_489L % 1_000_000_000;
  }

  @Override
  public void run(Adder adder, LocalRun run) throws Exception {
    Job job = run.newJob();
    if (adder == Adder.KEYSMITH) {
      job.setMapperClass(mixed ? Usage.Parse.class : Traffic.Parse.class);
      Keysmith.configure(
          job, mixed ? UsageWritable.class : TrafficWritable.class, NullWritable.class);
    } else {
      Experts.configure(job, adder, mixed ? UsageTotals.class : TrafficTotals.class);
    }
    if (adder.isInputAlone()) {
      LocalRun.keepInputAlone(job);
    }
    LocalRun.complete(job);
  }

  @Override
  public String toString() {
    return (mixed ? "mixed, " : "") + groups + " groups";
  }
}
