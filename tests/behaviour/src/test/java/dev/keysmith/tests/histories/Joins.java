package dev.keysmith.tests.histories;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.join.CompositeInputFormat;
import org.apache.hadoop.mapreduce.lib.join.CompositeInputSplit;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** One map task's inner join of two files, in each of Hadoop's APIs. Each returns the values. */
final class Joins {
  private Joins() {}

  static List<List<Integer>> inNewApi(Configuration base, Path... files)
      throws IOException, InterruptedException {
    Configuration conf = new Configuration(base);
    conf.set(
        CompositeInputFormat.JOIN_EXPR,
        CompositeInputFormat.compose("inner", SequenceFileInputFormat.class, files));
    CompositeInputSplit split = new CompositeInputSplit(files.length);
    for (Path file : files) {
      split.add(new FileSplit(file, 0, lengthOf(file, conf), null));
    }
    TaskAttemptID task = TaskAttemptID.forName("attempt_1_1_m_0_0");
    conf.set(MRJobConfig.TASK_ATTEMPT_ID, task.toString());
    var context = new TaskAttemptContextImpl(conf, task);
    List<List<Integer>> joined = new ArrayList<>();
    try (var reader =
        new CompositeInputFormat<WritableComparable<?>>().createRecordReader(split, context)) {
      reader.initialize(split, context);
      while (reader.nextKeyValue()) {
        joined.add(numbers(reader.getCurrentValue()));
      }
    }
    return joined;
  }

  static List<List<Integer>> inOldApi(Configuration base, Path... files) throws IOException {
    JobConf job = new JobConf(base);
    job.set(
        "mapred.join.expr",
        org.apache.hadoop.mapred.join.CompositeInputFormat.compose(
            "inner", org.apache.hadoop.mapred.SequenceFileInputFormat.class, files));
    var split = new org.apache.hadoop.mapred.join.CompositeInputSplit(files.length);
    for (Path file : files) {
      split.add(
          new org.apache.hadoop.mapred.FileSplit(file, 0, lengthOf(file, job), new String[0]));
    }
    List<List<Integer>> joined = new ArrayList<>();
    var format = new org.apache.hadoop.mapred.join.CompositeInputFormat<WritableComparable<?>>();
    try (var reader = format.getRecordReader(split, job, Reporter.NULL)) {
      var key = reader.createKey();
      var value = reader.createValue();
      while (reader.next(key, value)) {
        joined.add(numbers(value));
      }
    }
    return joined;
  }

  private static long lengthOf(Path file, Configuration conf) throws IOException {
    return file.getFileSystem(conf).getFileStatus(file).getLen();
  }

  private static List<Integer> numbers(Iterable<Writable> tuple) {
    List<Integer> numbers = new ArrayList<>();
    tuple.forEach(value -> numbers.add(((IntWritable) value).get()));
    return numbers;
  }
}
