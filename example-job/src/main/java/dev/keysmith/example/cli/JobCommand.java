package dev.keysmith.example.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keysmith.example.text.InputFiles;
import dev.keysmith.example.text.RowReader;
import dev.keysmith.example.text.TextFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** What all commands share: some options, and the steps from a command line to a summary. */
@SuppressWarnings("NullAway.Init") // Set by picocli.
abstract class JobCommand implements Callable<Integer> {
  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Option(names = "--reducers", paramLabel = "R", description = "Number of reducers (default: 1).")
  @Nullable Integer reducers;

  @Option(names = "--encoding", paramLabel = "E", description = "Of the input (default: UTF-8).")
  Charset encoding = UTF_8;

  @Option(names = "--skip-bad-rows", description = "Count bad rows instead of failing.")
  boolean skipBadRows;

  @Option(names = "--verbose", description = "Show Hadoop's log.")
  boolean verbose;

  abstract Path output();

  /** Checks the command's own options, and says where the input is. */
  abstract void setInput(Configuration conf, Summary summary) throws IOException;

  abstract void configure(Job job) throws IOException;

  @Override
  public final Integer call() throws IOException, InterruptedException, ClassNotFoundException {
    Summary summary = new Summary(spec.commandLine().getOut());
    try (HadoopLog log = new HadoopLog(verbose)) {
      Job job = newJob();
      setInput(job.getConfiguration(), summary);
      try (JobRun run = new JobRun(job, log, spec.commandLine().getErr())) {
        run.prepare(() -> configure(job));
        run.toCompletion();
        summary.print(job);
      }
    }
    return 0;
  }

  private Job newJob() throws IOException {
    Job job = Job.getInstance(main.configuration(), "keysmith " + spec.name());
    Configuration conf = job.getConfiguration();
    if (reducers != null) {
      job.setNumReduceTasks(reducers);
    }
    require(job.getNumReduceTasks() >= 1, "--reducers must be at least 1.");
    Path output = output().getFileSystem(conf).makeQualified(output());
    if (output.getFileSystem(conf).exists(output)) {
      throw new IOException(
          InputFiles.show(output) + " already exists. Remove it, or name another OUTPUT.");
    }
    FileOutputFormat.setOutputPath(job, output);
    // With version 2 of the committer, a failed job leaves the part files of the reducers that
    // finished.
    Defaults.replace(conf, FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
    job.setJarByClass(Main.class);
    conf.set(TextFile.ENCODING, encoding.name());
    conf.setBoolean(RowReader.SKIP_BAD_ROWS, skipBadRows);
    return job;
  }

  final void require(boolean condition, String message) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), message);
    }
  }
}
