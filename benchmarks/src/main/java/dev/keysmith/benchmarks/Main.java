package dev.keysmith.benchmarks;

import dev.keysmith.benchmarks.aggregates.AggregatesCommand;
import dev.keysmith.benchmarks.hadoopkeys.HadoopKeysCommand;
import dev.keysmith.benchmarks.jobs.JobsCommand;
import dev.keysmith.benchmarks.micro.MicroCommand;
import dev.keysmith.benchmarks.micro.SizeCommand;
import dev.keysmith.benchmarks.revisions.RevisionsCommand;
import dev.keysmith.benchmarks.scale.ScaleCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** What {@code benchmarks/run} starts. */
@Command(
    name = "benchmarks/run",
    description = "Prints Markdown tables on standard output, and progress on standard error.",
    footer = "For Spark: benchmarks/run spark --help",
    showDefaultValues = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      JobsCommand.Headline.class,
      JobsCommand.Shapes.class,
      AggregatesCommand.class,
      HadoopKeysCommand.class,
      MicroCommand.class,
      RevisionsCommand.class,
      SizeCommand.class,
      ScaleCommand.class
    })
public final class Main {
  @Option(
      names = "--help",
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this.")
  boolean help;

  private Main() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Main()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }
}
