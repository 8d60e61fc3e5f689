package dev.keysmith.sort.total;

import dev.keysmith.hadoop.plan.KeyOrder;
import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.hadoop.plan.RangeTicket;
import dev.keysmith.io.ShuffleSettings;
import dev.keysmith.sort.range.JobSample;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobSubmissionFiles;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;

/**
 * Runs a job's own mappers over its input, in a map-only job, to see their keys. As tasks they find
 * their cache files, class path and splits as they will in the real job; and only a full pass is
 * fair to sorted or gzipped input. What they write goes to a folder that is then deleted.
 */
public final class SamplingJob {
  // What the tasks need to know. An engine may move Hadoop's own settings of the two classes.
  static final String TICKET = "keysmith.sampling.ticket";
  static final String KEY_CLASS = "keysmith.sampling.key";
  static final String VALUE_CLASS = "keysmith.sampling.value";

  /** True in the sampling job, for mappers with effects outside the job's output. */
  private static final String SAMPLING = "keysmith.sampling";

  private static final String OLD_OUTPUT_FORMAT = "mapred.output.format.class";
  private static final String[] LEFT_OUT = {
    MRJobConfig.MR_JOB_END_NOTIFICATION_URL,
    MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR,
    OLD_OUTPUT_FORMAT,
    "mapreduce.output.basename",
    "mapred.output.committer.class"
  };

  private static final String NEW_NAMED_FORMAT =
      "^mapreduce\\.multipleoutputs\\.namedOutput\\.\\w+\\.format$";
  private static final String OLD_NAMED_FORMAT = "^mo\\.namedOutput\\.\\w+\\.format$";

  private static final int LONGEST_POLL_MILLIS = 1000;

  private SamplingJob() {}

  /** Makes a range for each of the job's reducers, and stores them with the job. */
  public static RangeTicket makeRanges(JobConf real, KeyOrder order, boolean newApi)
      throws IOException {
    int reducers = real.getNumReduceTasks();
    JobSample sample = new JobSample(JobOrder.of(order), reducers);
    RangeTicket ticket =
        new RangeTicket(
            UUID.randomUUID().toString(), Secret.generate(), reducers, order.toString());
    FirstPass pass = FirstPass.begin(ticket.id);
    try {
      if (reducers > 1) {
        take(sample, describe(real, order, ticket, newApi), ticket);
      }
      pass.ranges = StoredRanges.store(sample.cut(), ticket, real);
      return ticket;
    } catch (ClassNotFoundException e) {
      throw new IOException("totalOrder() cannot load a class of the job: " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("totalOrder() was interrupted while it sampled the keys.");
    } finally {
      FirstPass.end(ticket.id);
    }
  }

  private static void take(JobSample sample, JobConf conf, RangeTicket ticket)
      throws IOException, InterruptedException, ClassNotFoundException {
    Job job = Job.getInstance(conf);
    Path folder = new Path(stagingArea(conf), SampleOutputFormat.FILE_NAME + "-" + ticket.id);
    FileOutputFormat.setOutputPath(job, folder);
    FileSystem files = folder.getFileSystem(conf);
    try {
      run(job);
      FileStatus[] samples =
          files.listStatus(folder, file -> file.getName().startsWith(SampleOutputFormat.FILE_NAME));
      int tasks = job.getConfiguration().getInt(MRJobConfig.NUM_MAPS, 0);
      if (samples.length < tasks) {
        throw new IOException(
            String.format(
                "totalOrder() found the samples of only %d of %d map tasks in %s. The staging area must be on a file system that the tasks share.",
                samples.length, tasks, folder));
      }
      Arrays.sort(samples);
      Secret secret = new Secret(ticket.secret);
      sample.read(samples.length, task -> secret.decrypt(files.open(samples[task].getPath())));
    } finally {
      files.delete(folder, true);
    }
  }

  private static JobConf describe(
      JobConf real, KeyOrder order, RangeTicket ticket, boolean newApi) {
    // A JobConf made straight from another shares its credentials, and submitting adds to them.
    JobConf conf = new JobConf(new Configuration(real));
    conf.getCredentials().addAll(real.getCredentials());
    conf.setBoolean(MRJobConfig.JOB_CANCEL_DELEGATION_TOKEN, false);
    conf.setJobName((real.getJobName() + " (sampling keys)").trim());
    if (conf.getJar() == null) {
      conf.setJarByClass(conf.getMapOutputKeyClass());
    }
    Plan.erase(conf);
    conf.set(ShuffleSettings.GROUP_COMPARATOR, order.grouping.getClass().getName());
    for (String property : LEFT_OUT) {
      conf.unset(property);
    }
    discardNamedOutputs(conf);
    conf.setBoolean(SAMPLING, true);
    conf.set(TICKET, ticket.toString());
    conf.set(KEY_CLASS, real.getMapOutputKeyClass().getName());
    conf.set(VALUE_CLASS, real.getMapOutputValueClass().getName());
    conf.setNumReduceTasks(0);
    conf.setUseNewMapper(newApi);
    conf.set(
        newApi ? MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR : OLD_OUTPUT_FORMAT,
        SampleOutputFormat.class.getName());
    return conf;
  }

  /** Those of {@code MultipleOutputs} may have absolute paths, where the real job will write. */
  private static void discardNamedOutputs(JobConf conf) {
    for (String format : conf.getValByRegex(NEW_NAMED_FORMAT).keySet()) {
      conf.set(format, NullOutputFormat.class.getName());
    }
    for (String format : conf.getValByRegex(OLD_NAMED_FORMAT).keySet()) {
      conf.set(format, org.apache.hadoop.mapred.lib.NullOutputFormat.class.getName());
    }
  }

  /** A folder that the tasks can reach and other users cannot read. */
  private static Path stagingArea(JobConf conf) throws IOException, InterruptedException {
    Cluster cluster = new Cluster(conf);
    try {
      return JobSubmissionFiles.getStagingDir(cluster, conf);
    } finally {
      cluster.close();
    }
  }

  /** Hadoop's own wait would add up to five seconds, and ignores an interrupt. */
  private static void run(Job job)
      throws IOException, InterruptedException, ClassNotFoundException {
    job.submit();
    try {
      for (int pause = 5; !job.isComplete(); ) {
        Thread.sleep(pause);
        pause = Math.min(pause + 1 + pause / 16, LONGEST_POLL_MILLIS);
      }
    } catch (InterruptedException e) {
      job.killJob();
      throw e;
    }
    if (!job.isSuccessful()) {
      // The local runner has no diagnostics, and says so with "NA".
      String diagnostics = job.getStatus().getFailureInfo();
      throw new IOException(
          String.format(
              "totalOrder() ran the mapper over the input to sample its keys, and that job, %s, failed. %s",
              job.getJobID(),
              "NA".equals(diagnostics) ? "Hadoop's log has the cause." : diagnostics));
    }
  }
}
