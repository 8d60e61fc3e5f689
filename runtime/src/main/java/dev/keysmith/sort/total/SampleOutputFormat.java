package dev.keysmith.sort.total;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.util.Progressable;

/**
 * The output format of the sampling job, for both APIs. In a map-only job it gets the mapper's rows
 * with no plug-in, so sampling works on any engine and beside any collector.
 */
public final class SampleOutputFormat extends FileOutputFormat<Object, Object>
    implements org.apache.hadoop.mapred.OutputFormat<Object, Object> {
  /** The start of the name of each task's file. */
  static final String FILE_NAME = "keysmith-sample";

  /** Hadoop makes one for each task. */
  public SampleOutputFormat() {}

  @Override
  public RecordWriter<Object, Object> getRecordWriter(TaskAttemptContext task) throws IOException {
    // The task's own writer restores the number of reducers. Whoever asks after that is the
    // mapper's
    // MultipleOutputs, whose rows are no map output.
    if (task.getNumReduceTasks() > 0) {
      return new NullOutputFormat<>().getRecordWriter(task);
    }
    Path usual = getDefaultWorkFile(task, "");
    Path file = new Path(usual.getParent(), FILE_NAME + "-" + usual.getName());
    return new SampleWriter(task.getConfiguration(), file, task);
  }

  @Override
  public org.apache.hadoop.mapred.RecordWriter<Object, Object> getRecordWriter(
      FileSystem unused, JobConf task, String name, Progressable progress) throws IOException {
    Path file =
        org.apache.hadoop.mapred.FileOutputFormat.getTaskOutputPath(task, FILE_NAME + "-" + name);
    return new SampleWriter(task, file, progress);
  }

  /** The folder has a random name, so there is nothing to check. */
  @Override
  public void checkOutputSpecs(FileSystem unused, JobConf job) {}
}
