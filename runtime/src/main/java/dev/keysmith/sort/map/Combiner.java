package dev.keysmith.sort.map;

import dev.keysmith.sort.engine.Merge;
import dev.keysmith.sort.engine.Workers;
import dev.keysmith.sort.files.MergeIterator;
import dev.keysmith.sort.files.RunWriter;
import java.io.IOException;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.jspecify.annotations.Nullable;

/** Runs the job's combiner, of either API, between a merge and a file. */
final class Combiner<K, V> implements Condenser {
  private final Task.CombinerRunner<K, V> runner;
  private final RowSerializer<K, V> serializer;
  private final boolean oldApi;
  private final Reporter reporter;
  private final Counters.Counter outputRecords;

  private Combiner(Task.CombinerRunner<K, V> runner, MapOutputCollector.Context context)
      throws IOException {
    JobConf job = context.getJobConf();
    this.runner = runner;
    LargeValueFile largeValue = new LargeValueFile(context, "combined");
    this.serializer =
        new RowSerializer<>(job, "combiner", largeValue, RowSerializer.HELD_VALUE, length -> {});
    this.oldApi = job.getCombinerClass() != null;
    this.reporter = context.getReporter();
    this.outputRecords = reporter.getCounter(TaskCounter.COMBINE_OUTPUT_RECORDS);
  }

  /** Returns null if the job has no combiner. */
  static <K, V> @Nullable Combiner<K, V> of(MapOutputCollector.Context context)
      throws IOException, ClassNotFoundException {
    Task.TaskReporter reporter = context.getReporter();
    Task.CombinerRunner<K, V> runner =
        Task.CombinerRunner.create(
            context.getJobConf(),
            context.getMapTask().getTaskID(),
            reporter.getCounter(TaskCounter.COMBINE_INPUT_RECORDS),
            reporter,
            null);
    return runner == null ? null : new Combiner<>(runner, context);
  }

  @Override
  public boolean followsHadoop() {
    return true;
  }

  @Override
  public void condense(Merge merge, RunWriter writer, Runnable progress) throws IOException {
    OutputCollector<K, V> output = (key, value) -> write(key, value, writer);
    try {
      runner.combine(new MergeIterator(merge, oldApi, progress, () -> {}), output);
    } catch (InterruptedException e) {
      throw Workers.interrupted("The combiner", e);
    } catch (ClassNotFoundException e) {
      throw new IOException("The combiner needs a class that is missing", e);
    } finally {
      serializer.free();
    }
  }

  private synchronized void write(K key, V value, RunWriter writer) throws IOException {
    writer.append(serializer.serialize(key, value));
    outputRecords.increment(1);
    reporter.progress();
  }
}
