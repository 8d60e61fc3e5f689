package dev.keysmith.benchmarks.revisions;

import dev.keysmith.benchmarks.report.Samples;
import dev.keysmith.benchmarks.report.Table;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs {@link Reading} for each {@link Age}. */
@Command(name = "revisions", description = "JMH: reading a record of a former layout.")
public final class RevisionsCommand implements Callable<Integer> {
  @Option(names = "--repeats", description = "JVMs for each measurement.")
  int repeats = 1;

  @Option(names = "--millis", description = "Of each of 5 warm-up and 5 measured iterations.")
  int millis = 300;

  private RevisionsCommand() {}

  @Override
  public Integer call() throws RunnerException {
    Table table = new Table("Reading an order: median ns (range), and the others as multiples.");
    for (String benchmark : List.of("readFieldsAndGet", "readFields")) {
      Map<Age, Samples> nanos = new EnumMap<>(Age.class);
      for (int round = 0; round < Math.max(1, repeats); round++) {
        for (Age age : Age.values()) {
          Samples samples = nanos.computeIfAbsent(age, unused -> new Samples());
          fork(benchmark, age)
              .getAggregatedResult()
              .getIterationResults()
              .forEach(iteration -> samples.add(iteration.getPrimaryResult().getScore()));
        }
      }
      table.putRatios(benchmark, "ns", nanos);
    }
    table.print();
    return 0;
  }

  private RunResult fork(String benchmark, Age age) throws RunnerException {
    return new Runner(
            new OptionsBuilder()
                .include(Reading.class.getName() + "." + benchmark + "$")
                .param("age", age.name())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .jvmArgs("-Xms512m", "-Xmx512m")
                .warmupIterations(5)
                .warmupTime(TimeValue.milliseconds(millis))
                .measurementIterations(5)
                .measurementTime(TimeValue.milliseconds(millis))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle();
  }
}
