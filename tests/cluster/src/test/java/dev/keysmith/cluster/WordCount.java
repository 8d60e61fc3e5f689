package dev.keysmith.cluster;

import java.net.URL;
import java.net.URLClassLoader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** A job of Hadoop's own key, mapper and reducer, with {@code Keysmith.useSorter}. */
final class WordCount {
  private WordCount() {}

  /** Returns whether it succeeded. */
  static boolean run(Configuration conf, int reducers, String input, String output)
      throws Exception {
    Job job = Job.getInstance(conf, "word count");
    job.setJar(ExampleRun.JAR);
    job.setMapperClass(TokenCounterMapper.class);
    job.setCombinerClass(IntSumReducer.class);
    job.setReducerClass(IntSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    job.setNumReduceTasks(reducers);
    job.getConfiguration().setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 200);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path(output));
    // The containers inherit this JVM's class path, so Keysmith is only in the example's jar.
    URL[] jar = {java.nio.file.Path.of(ExampleRun.JAR).toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(jar)) {
      loader
          .loadClass("dev.keysmith.hadoop.Keysmith")
          .getMethod("useSorter", Job.class)
          .invoke(null, job);
    }
    return job.waitForCompletion(false);
  }
}
