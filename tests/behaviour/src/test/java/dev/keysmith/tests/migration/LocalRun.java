package dev.keysmith.tests.migration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Runs a job on Hadoop's local runner. */
final class LocalRun {
  private LocalRun() {}

  /** A job with three reducers and nothing else. */
  static Job job() throws IOException {
    Job job = Job.getInstance();
    job.setNumReduceTasks(3);
    return job;
  }

  /** Gives a job its input and folders, and returns the one for its output. */
  static Path prepare(Job job, List<String> input, Path parent) throws IOException {
    Path folder = Files.createTempDirectory(parent, "job");
    Configuration conf = job.getConfiguration();
    conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    conf.set("mapreduce.jobtracker.staging.root.dir", folder.resolve("staging").toString());
    conf.setInt("mapreduce.client.completion.pollinterval", 5);
    conf.setInt("mapreduce.task.io.sort.mb", 1);
    FileInputFormat.setInputPaths(job, Files.write(folder.resolve("in"), input).toString());
    Path output = folder.resolve("out");
    FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(output.toUri()));
    return output;
  }

  /** Runs a job, and returns the lines of each part file. */
  static List<List<String>> parts(Job job, List<String> input, Path parent) throws Exception {
    Path output = prepare(job, input, parent);

    assertThat(job.waitForCompletion(false)).as("the job succeeded").isTrue();

    List<List<String>> parts = new ArrayList<>();
    for (int i = 0; i < job.getNumReduceTasks(); i++) {
      parts.add(Files.readAllLines(output.resolve("part-r-0000" + i)));
    }
    return parts;
  }
}
