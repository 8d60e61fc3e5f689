package dev.keysmith.tests.sort;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat.DBInputSplit;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileRecordReader;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;

/** A whole job in Hadoop's local runner, and what its reducers saw. */
record JobRun(boolean succeeded, Counters counters, List<String> transcript) {
  /** What one map task writes. */
  interface Source {
    void emit(Workload.Sink sink) throws IOException, InterruptedException;
  }

  // The local runner's tasks share this JVM, and the tests run one job at a time.
  private static volatile List<Source> sources = List.of();
  private static volatile boolean combined;
  private static final Map<Integer, List<String>> SEEN = new ConcurrentSkipListMap<>();

  static JobRun of(JobConf conf, List<Source> maps, boolean withCombiner) throws Exception {
    sources = maps;
    combined = withCombiner;
    SEEN.clear();
    Job job = Job.getInstance(conf);
    job.setInputFormatClass(NoInput.class);
    job.setMapperClass(Emit.class);
    job.setReducerClass(conf.getClass(Job.REDUCE_CLASS_ATTR, Transcribe.class, Reducer.class));
    job.setOutputFormatClass(NullOutputFormat.class);
    job.submit();
    while (!job.isComplete()) {
      Thread.sleep(5);
    }
    List<String> transcript = new ArrayList<>();
    SEEN.forEach(
        (partition, lines) -> {
          transcript.add("partition " + partition);
          transcript.addAll(lines);
        });
    return new JobRun(job.isSuccessful(), job.getCounters(), transcript);
  }

  long counter(Enum<?> name) {
    return counters.findCounter(name).getValue();
  }

  /** A split for each source, with nothing to read. */
  static final class NoInput extends InputFormat<Object, Object> {
    @Override
    public List<InputSplit> getSplits(JobContext context) {
      return sources.stream().<InputSplit>map(source -> new DBInputSplit()).toList();
    }

    @Override
    public RecordReader<Object, Object> createRecordReader(
        InputSplit split, TaskAttemptContext context) {
      return new SequenceFileRecordReader<>() {
        @Override
        public void initialize(InputSplit unused, TaskAttemptContext task) {}

        @Override
        public synchronized void close() {}
      };
    }
  }

  static final class Emit extends Mapper<Object, Object, RowWritable, BytesWritable> {
    @Override
    public void run(Mapper<Object, Object, RowWritable, BytesWritable>.Context context)
        throws IOException, InterruptedException {
      sources.get(context.getTaskAttemptID().getTaskID().getId()).emit(context::write);
    }
  }

  static final class Transcribe
      extends Reducer<RowWritable, BytesWritable, NullWritable, NullWritable> {
    private final Transcript transcript = new Transcript(combined);

    @Override
    protected void reduce(
        RowWritable key,
        Iterable<BytesWritable> values,
        Reducer<RowWritable, BytesWritable, NullWritable, NullWritable>.Context context) {
      for (BytesWritable value : values) {
        transcript.add(key.get(), value);
      }
      transcript.endGroup();
    }

    @Override
    protected void cleanup(
        Reducer<RowWritable, BytesWritable, NullWritable, NullWritable>.Context context) {
      SEEN.put(context.getTaskAttemptID().getTaskID().getId(), transcript.lines());
    }
  }
}
