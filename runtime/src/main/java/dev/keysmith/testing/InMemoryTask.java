package dev.keysmith.testing;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;
import org.apache.hadoop.util.Progress;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * A reduce task over sorted rows in memory. It uses Hadoop's own {@link ReduceContextImpl}, private
 * though that is, so that keys and values are refilled exactly as in a job.
 */
final class InMemoryTask {
  private InMemoryTask() {}

  @SuppressWarnings("unchecked") // The configuration names the classes of the rows.
  static <K, V, A, B> ReducerOutput<A, B> run(
      Reducer<K, V, A, B> reducer, List<Map.Entry<byte[], byte[]>> rows, JobConf conf)
      throws IOException, InterruptedException {
    // Marking the values casts the id to the old API's class.
    TaskAttemptID attempt = new TaskAttemptID("test", 1, TaskType.REDUCE, 0, 0);
    conf.set(MRJobConfig.ID, attempt.getJobID().toString());
    conf.set(MRJobConfig.TASK_ID, attempt.getTaskID().toString());
    conf.set(MRJobConfig.TASK_ATTEMPT_ID, attempt.toString());
    conf.setInt(MRJobConfig.TASK_PARTITION, 0);
    conf.setBoolean(MRJobConfig.TASK_ISMAP, false);
    // Otherwise a reducer that marks and resets its values would spill them to a file.
    conf.setInt(MRJobConfig.REDUCE_MARKRESET_BUFFER_SIZE, Integer.MAX_VALUE);

    Counters counters = new Counters();
    ReducerOutput<A, B> output = new ReducerOutput<>(conf, counters);
    ReduceContext<K, V, A, B> context =
        new ReduceContextImpl<>(
            conf,
            attempt,
            new RowIterator(rows.iterator()),
            counters.findCounter(TaskCounter.REDUCE_INPUT_GROUPS),
            counters.findCounter(TaskCounter.REDUCE_INPUT_RECORDS),
            output.writer(),
            new NullOutputFormat<>().getOutputCommitter(null),
            new CounterReporter(counters),
            (RawComparator<K>) conf.getOutputValueGroupingComparator(),
            (Class<K>) conf.getMapOutputKeyClass(),
            (Class<V>) conf.getMapOutputValueClass());
    ReflectionUtils.setConf(reducer, conf);
    reducer.run(new WrappedReducer<K, V, A, B>().getReducerContext(context));
    return output;
  }

  private static final class RowIterator implements RawKeyValueIterator {
    private final Iterator<Map.Entry<byte[], byte[]>> rows;
    private final DataInputBuffer key = new DataInputBuffer();
    private final DataInputBuffer value = new DataInputBuffer();

    RowIterator(Iterator<Map.Entry<byte[], byte[]>> rows) {
      this.rows = rows;
    }

    @Override
    public boolean next() {
      if (!rows.hasNext()) {
        return false;
      }
      Map.Entry<byte[], byte[]> row = rows.next();
      key.reset(row.getKey(), row.getKey().length);
      value.reset(row.getValue(), row.getValue().length);
      return true;
    }

    @Override
    public DataInputBuffer getKey() {
      return key;
    }

    @Override
    public DataInputBuffer getValue() {
      return value;
    }

    @Override
    public Progress getProgress() {
      return new Progress();
    }

    @Override
    public void close() {}
  }

  private static final class CounterReporter extends StatusReporter {
    private final Counters counters;

    CounterReporter(Counters counters) {
      this.counters = counters;
    }

    @Override
    public Counter getCounter(Enum<?> name) {
      return counters.findCounter(name);
    }

    @Override
    public Counter getCounter(String group, String name) {
      return counters.findCounter(group, name);
    }

    @Override
    public float getProgress() {
      return 0;
    }

    @Override
    public void progress() {}

    @Override
    public void setStatus(String status) {}
  }
}
