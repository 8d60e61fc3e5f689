package dev.keysmith.sort.reduce;

import dev.keysmith.sort.engine.KeyFormat;
import dev.keysmith.sort.files.Declined;
import dev.keysmith.sort.files.Linkage;
import dev.keysmith.sort.files.Requirements;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.task.reduce.ExceptionReporter;
import org.apache.hadoop.mapreduce.task.reduce.MapOutput;
import org.apache.hadoop.mapreduce.task.reduce.MergeManager;
import org.apache.hadoop.mapreduce.task.reduce.Shuffle;
import org.apache.hadoop.mapreduce.task.reduce.ShuffleClientMetrics;

/**
 * The sorter's reduce side. Fetching, with its retries and checks, stays Hadoop's; only the merge
 * is replaced, and where the sorter declines, that stays too.
 */
final class SortingShuffle<K, V> extends Shuffle<K, V> {
  /** Returns the interface, so that a caller's verification loads none of Hadoop's shuffle. */
  static <K, V> ShuffleConsumerPlugin<K, V> create() {
    return new SortingShuffle<>();
  }

  @Override
  @SuppressWarnings("rawtypes") // Hadoop's signature.
  protected MergeManager<K, V> createMergeManager(ShuffleConsumerPlugin.Context context) {
    try {
      KeyFormat format = Requirements.check(context.getJobConf());
      checkReduceSide(context.getJobConf());
      return new ReduceMerger<>(context, format, this);
    } catch (Declined | LinkageError reason) {
      Declined.log("merges this task's input", reason);
      return super.createMergeManager(context);
    }
  }

  private static void checkReduceSide(JobConf job) throws Declined {
    Declined.unless(
        job.getCombinerClass() == null, "a combiner of the mapred API also runs in the shuffle");
    Declined.unless(
        !job.getBoolean(MRJobConfig.REDUCE_MEMTOMEM_ENABLED, false),
        "the job asks for memory-to-memory merges");
    Declined.unless(!job.getKeepFailedTaskFiles(), "the job keeps the files of failed tasks");
    Linkage.method(
        MapOutputFile.class, Path.class, "getInputFileForWrite", TaskID.class, long.class);
    Linkage.method(ExceptionReporter.class, void.class, "reportException", Throwable.class);
    Linkage.method(ShuffleClientMetrics.class, void.class, "inputBytes", long.class);
    Linkage.constructor(MapOutput.class, TaskAttemptID.class, long.class, boolean.class);
    Linkage.implemented(FetchedToMemory.class);
    Linkage.implemented(FetchedToDisk.class);
    Linkage.implemented(ReduceMerger.class);
  }
}
