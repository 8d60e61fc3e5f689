package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;
import org.junit.jupiter.api.io.TempDir;

/** The base of the tests that run jobs on Hadoop's local runner, each in a folder of its own. */
abstract class LocalJobs {
  @TempDir Path folder;
  private int names;

  /** What a job did. {@code cause} is the innermost message of the failure, if it failed. */
  record Result(Path output, Counters counters, String cause) {
    List<List<String>> parts() throws IOException {
      try (Stream<Path> files = Files.list(output)) {
        return files
            .filter(file -> file.getFileName().toString().startsWith("part-"))
            .sorted()
            .map(LocalJobs::read)
            .toList();
      }
    }

    List<String> lines() throws IOException {
      return parts().stream().flatMap(List::stream).toList();
    }

    long count(Enum<?> counter) {
      return counters.findCounter(counter).getValue();
    }
  }

  Configuration conf() {
    Configuration conf = new Configuration();
    conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    conf.set("mapreduce.jobtracker.staging.root.dir", folder.resolve("staging").toString());
    conf.setInt("mapreduce.client.completion.pollinterval", 5);
    conf.setInt("mapreduce.task.io.sort.mb", 1);
    return conf;
  }

  /** A job that parses orders and joins each group's rows; Keysmith is left to the test. */
  Job job(List<?> rows, int maps, int reducers) throws IOException {
    Job job = Job.getInstance(conf());
    FileInputFormat.addInputPath(job, input(rows, maps));
    job.setMapperClass(NewApi.ParseOrders.class);
    job.setReducerClass(NewApi.JoinRows.class);
    job.setNumReduceTasks(reducers);
    FileOutputFormat.setOutputPath(job, newPath());
    return job;
  }

  JobConf oldJob(List<?> rows, int maps, int reducers) throws IOException {
    JobConf job = new JobConf(conf());
    org.apache.hadoop.mapred.FileInputFormat.addInputPath(job, input(rows, maps));
    job.setMapperClass(OldApi.ParseOrders.class);
    job.setReducerClass(OldApi.JoinRows.class);
    job.setNumReduceTasks(reducers);
    org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(job, newPath());
    return job;
  }

  /** Writes the rows, in order, as the lines of so many files in a new folder. */
  org.apache.hadoop.fs.Path input(List<?> rows, int files) throws IOException {
    org.apache.hadoop.fs.Path path = newPath();
    Path input = Files.createDirectory(Path.of(path.toUri()));
    for (int i = 0; i < files; i++) {
      List<?> part = rows.subList(rows.size() * i / files, rows.size() * (i + 1) / files);
      Files.write(input.resolve("in-" + i), part.stream().map(Object::toString).toList());
    }
    return path;
  }

  org.apache.hadoop.fs.Path newPath() {
    return new org.apache.hadoop.fs.Path(folder.resolve("data-" + names++).toUri());
  }

  static Result run(Job job) throws Exception {
    return succeeded(attempt(job));
  }

  static Result run(JobConf job) throws Exception {
    return succeeded(attempt(job));
  }

  /** Runs a job that must fail, and returns the cause. */
  static String failure(Job job) throws Exception {
    return failed(attempt(job));
  }

  static String failure(JobConf job) throws Exception {
    return failed(attempt(job));
  }

  private static Result succeeded(Result result) {
    assertThat(result.cause()).as("the job's failure").isNull();
    return result;
  }

  private static String failed(Result result) {
    assertThat(result.cause()).as("the job's failure").isNotNull();
    assertThat(result.output().resolve("_SUCCESS")).doesNotExist();
    return result.cause();
  }

  static Result attempt(Job job) throws Exception {
    try {
      String cause = watch(() -> job.waitForCompletion(false));
      return new Result(output(job.getConfiguration()), job.getCounters(), cause);
    } catch (IllegalStateException refusedAtSubmission) {
      return new Result(output(job.getConfiguration()), null, refusedAtSubmission.toString());
    }
  }

  static Result attempt(JobConf job) throws Exception {
    List<RunningJob> submitted = new ArrayList<>();
    try (JobClient client = new JobClient(job)) {
      String cause =
          watch(
              () -> {
                submitted.add(client.submitJob(job));
                submitted.get(0).waitForCompletion();
                return submitted.get(0).isSuccessful();
              });
      return new Result(output(job), new Counters(submitted.get(0).getCounters()), cause);
    }
  }

  private static Path output(Configuration conf) {
    return Path.of(new org.apache.hadoop.fs.Path(conf.get(FileOutputFormat.OUTDIR)).toUri());
  }

  /** The local runner only logs why a job failed, just after it says that it did. */
  private static String watch(Callable<Boolean> job) throws Exception {
    List<Throwable> logged = new CopyOnWriteArrayList<>();
    AppenderSkeleton appender =
        new AppenderSkeleton() {
          @Override
          protected void append(LoggingEvent event) {
            if (event.getThrowableInformation() != null) {
              logged.add(event.getThrowableInformation().getThrowable());
            }
          }

          @Override
          public void close() {}

          @Override
          public boolean requiresLayout() {
            return false;
          }
        };
    Logger log = Logger.getLogger(LocalJobRunner.class);
    log.setLevel(Level.WARN);
    log.addAppender(appender);
    try {
      if (job.call()) {
        return null;
      }
      for (int waits = 0; logged.isEmpty() && waits < 1000; waits++) {
        Thread.sleep(10);
      }
      Throwable cause = logged.get(0);
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      return cause.toString();
    } finally {
      log.removeAppender(appender);
    }
  }

  static List<String> read(Path file) {
    try {
      return Files.readAllLines(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
