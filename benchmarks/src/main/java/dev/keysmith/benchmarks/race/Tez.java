package dev.keysmith.benchmarks.race;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;

/** Runs a job in Tez's local mode, through the runner that {@code benchmarks/tez} builds. */
public final class Tez {
  /** Relative to the root of the project, where {@code benchmarks/run} starts this JVM. */
  private static final Path BUILT = Path.of("benchmarks/tez/target").toAbsolutePath();

  private Tez() {}

  static List<String> classPath() throws IOException {
    List<String> entries = new ArrayList<>(List.of(BUILT.resolve("classes").toString()));
    entries.addAll(List.of(Files.readString(BUILT.resolve("classpath")).split(File.pathSeparator)));
    return entries;
  }

  /** Runs as many tasks at once as the local runner would have. */
  public static void complete(Job job) throws Exception {
    Configuration conf = job.getConfiguration();
    conf.set(MRConfig.FRAMEWORK_NAME, "local-tez");
    conf.set("tez.am.inline.task.execution.max-tasks", conf.get(LocalJobRunner.LOCAL_MAX_MAPS));
    conf.set("tez.dag.status.pollinterval-ms", conf.get(Job.COMPLETION_POLL_INTERVAL_KEY));
    // That runner returns when the job has ended.
    job.submit();
    if (!job.isSuccessful()) {
      throw new IOException("The job failed on Tez; the cause is in the log above.");
    }
  }
}
