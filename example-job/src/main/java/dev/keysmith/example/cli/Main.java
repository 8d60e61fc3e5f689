package dev.keysmith.example.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keysmith.example.table.Separator;
import dev.keysmith.example.text.BadRow;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The entry point, for {@code example-job/run} and {@code hadoop jar} alike. */
@Command(
    name = "example-job/run",
    description = "Keysmith's example jobs. With no command, runs top-products on a sample.",
    footer = "%nHadoop's generic options (-D, -fs, -conf, ...) may stand anywhere.",
    subcommands = {
      TopProductsCommand.class,
      OrderTotalsCommand.class,
      WordGroupsCommand.class,
      JoinCommand.class
    })
public final class Main implements Callable<Integer> {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  CommandSpec spec;

  private final HadoopOptions hadoopOptions;

  private Main(HadoopOptions hadoopOptions) {
    this.hadoopOptions = hadoopOptions;
  }

  public static void main(String[] args) {
    HadoopLog.silence();
    System.exit(
        run(
            new Configuration(),
            new PrintWriter(System.out, true, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            args));
  }

  /** Returns the exit code: 0 for success, 1 for failure, 2 for a wrong command line. */
  public static int run(Configuration conf, PrintWriter out, PrintWriter err, String... args) {
    HadoopOptions hadoopOptions = new HadoopOptions(conf, args);
    return new CommandLine(new Main(hadoopOptions))
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Path.class, plainErrors(Main::path))
        .registerConverter(Separator.class, plainErrors(Separator::parse))
        .registerConverter(Charset.class, Main::encoding)
        .setParameterExceptionHandler((e, all) -> refuse(e, err))
        .setExecutionExceptionHandler(
            (e, command, parsed) -> {
              err.println("Failed: " + BadRow.printable(Failures.describe(e)));
              return 1;
            })
        .execute(hadoopOptions.otherArguments());
  }

  @Override
  public Integer call() throws IOException {
    return Sample.run(spec.commandLine());
  }

  Configuration configuration() throws IOException {
    return hadoopOptions.apply();
  }

  private static int refuse(ParameterException e, PrintWriter err) {
    err.println(e.getMessage());
    err.println("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help");
    return CommandLine.ExitCode.USAGE;
  }

  /** Hadoop would take the start of {@code orders 10:30.csv} for a scheme. */
  private static Path path(String text) {
    return text.matches("(?s)[A-Za-z][A-Za-z0-9+.-]*:[/\\\\].*")
        ? new Path(text)
        : new Path(null, null, text);
  }

  private static Charset encoding(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(
          "'" + name + "' is no encoding that Java knows, such as windows-1252, GBK or UTF-16");
    }
  }

  /** Shows only the message of a refusal, where picocli would add the name of its class. */
  private static <T> ITypeConverter<T> plainErrors(ITypeConverter<T> converter) {
    return text -> {
      try {
        return converter.convert(text);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    };
  }
}
