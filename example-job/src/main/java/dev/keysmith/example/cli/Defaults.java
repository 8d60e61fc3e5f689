package dev.keysmith.example.cli;

import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Better settings than Hadoop's defaults. Whatever the user or the site has set stands. */
final class Defaults {
  private static final int POLL_MILLIS = 100;
  private static final int REPORT_MILLIS = 500;

  /** A map task gets heap for its sort buffer, and twice as much again for everything else. */
  private static final int BUFFERS_IN_A_TASK = 3;

  private Defaults() {}

  static boolean isLocal(Configuration conf) {
    return conf.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME)
        .equals(MRConfig.LOCAL_FRAMEWORK_NAME);
  }

  /** Makes the local runner use every core that the heap has room for, and a folder of its own. */
  static void tuneLocalRunner(Job job, Path scratch) {
    Configuration conf = job.getConfiguration();
    long heap = Runtime.getRuntime().maxMemory();
    long sortBuffer = conf.getLong(MRJobConfig.IO_SORT_MB, MRJobConfig.DEFAULT_IO_SORT_MB) << 20;
    long room = heap / Math.max(1, BUFFERS_IN_A_TASK * sortBuffer);
    long tasks = Math.max(1, Math.min(Runtime.getRuntime().availableProcessors(), room));
    replace(conf, LocalJobRunner.LOCAL_MAX_MAPS, tasks);
    replace(conf, LocalJobRunner.LOCAL_MAX_REDUCES, tasks);
    // Each reducer would otherwise plan with the whole heap.
    int reducers =
        Math.min(job.getNumReduceTasks(), conf.getInt(LocalJobRunner.LOCAL_MAX_REDUCES, 1));
    replace(conf, MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, heap / Math.max(2, reducers));

    replace(conf, Job.COMPLETION_POLL_INTERVAL_KEY, POLL_MILLIS);
    replace(conf, MRJobConfig.TASK_PROGRESS_REPORT_INTERVAL, REPORT_MILLIS);
    replace(conf, "hadoop.tmp.dir", scratch);
    replace(conf, "mapreduce.jobtracker.staging.root.dir", scratch.resolve("staging"));
  }

  /** Sets a property, unless the user or the site has set it. */
  static void replace(Configuration conf, String property, Object value) {
    String[] sources = conf.getPropertySources(property);
    if (sources == null || sources[sources.length - 1].endsWith("-default.xml")) {
      conf.set(property, value.toString());
    }
  }
}
