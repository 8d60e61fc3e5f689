package dev.keysmith.benchmarks.race;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;

/**
 * The files and settings of one job on this machine, which are the same for every contender.
 *
 * @param folder takes the output and the job's temporary files
 * @param tasks how many run at once, and the number of reducers
 */
public record LocalRun(Path input, Path folder, int tasks) {
  /** HDFS's default block, and so a cluster's default split. */
  private static final long BLOCK = 128 << 20;

  public Path output() {
    return folder.resolve("output");
  }

  /** Hadoop's defaults, with the tasks side by side as on a cluster's node. */
  public JobConf settings() {
    JobConf conf = new JobConf();
    conf.set("hadoop.tmp.dir", folder.toString());
    conf.set("mapreduce.jobtracker.staging.root.dir", folder.resolve("staging").toString());
    conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 10);
    conf.setInt(Job.PROGRESS_MONITOR_POLL_INTERVAL_KEY, 10);
    conf.setInt(LocalJobRunner.LOCAL_MAX_MAPS, tasks);
    conf.setInt(LocalJobRunner.LOCAL_MAX_REDUCES, tasks);
    conf.setNumReduceTasks(tasks);
    // Each reducer would otherwise plan with the whole heap.
    conf.setLong(MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, Runtime.getRuntime().maxMemory() / tasks);
    long split = splitSize(input.toFile().length(), tasks);
    conf.setLong(FileInputFormat.SPLIT_MINSIZE, split);
    conf.setLong(FileInputFormat.SPLIT_MAXSIZE, split);
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.matches("(mapreduce|keysmith|io|tez)\\..*")) {
        conf.set(name, System.getProperty(name));
      }
    }
    return conf;
  }

  /** Equal splits of at most a block, in whole waves, so that no core idles in the last wave. */
  static long splitSize(long bytes, int tasks) {
    long waves = (bytes - 1) / (BLOCK * tasks) + 1;
    return (bytes - 1) / (waves * tasks) + 1;
  }

  /** A job with its settings and files. */
  public Job newJob() throws IOException {
    Job job = Job.getInstance(settings());
    FileInputFormat.addInputPath(job, new org.apache.hadoop.fs.Path(input.toUri()));
    FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(output().toUri()));
    return job;
  }

  /** Leaves a job its input and its mapper, and drops what the mapper writes. */
  public static void keepInputAlone(Job job) {
    job.setNumReduceTasks(0);
    job.setOutputFormatClass(NullOutputFormat.class);
  }

  /** Runs the job on the local runner, and prints Keysmith's counters, which show what ran. */
  public static void complete(Job job) throws Exception {
    if (!job.waitForCompletion(false)) {
      throw new IOException("The job failed; the cause is in the log above.");
    }
    for (CounterGroup group : job.getCounters()) {
      if (group.getName().startsWith("dev.keysmith.")) {
        for (Counter counter : group) {
          System.err.println(
              "  " + group.getName() + " " + counter.getName() + ": " + counter.getValue());
        }
      }
    }
  }
}
