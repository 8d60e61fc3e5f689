package dev.keysmith.tests.migration;

import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** Ranks phones by their traffic. The old job has Hadoop's identity reducer print the key. */
@SuppressWarnings("SameNameButDifferent") // Hadoop gives mappers and reducers a Context each.
final class Flows {
  private Flows() {}

  static void setUpOld(Job job) {
    job.setMapperClass(OldMapper.class);
    job.setOutputKeyClass(FlowWritable.class);
    job.setOutputValueClass(NullWritable.class);
  }

  static void setUpNew(Job job) {
    job.setMapperClass(FlowMapper.class);
    job.setReducerClass(FlowReducer.class);
    job.setOutputKeyClass(FlowWritable.class);
    job.setOutputValueClass(NullWritable.class);
    Keysmith.configure(job, FlowKey.class, NullWritable.class);
  }

  static class OldMapper extends Mapper<LongWritable, Text, FlowWritable, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(FlowWritable.parse(line.toString()), NullWritable.get());
    }
  }

  static class FlowMapper extends Mapper<LongWritable, Text, FlowKey, NullWritable> {
    private final FlowKey key = new FlowKey();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(key.set(FlowWritable.parse(line.toString())), NullWritable.get());
    }
  }

  static class FlowReducer extends Reducer<FlowKey, NullWritable, FlowWritable, NullWritable> {
    @Override
    protected void reduce(FlowKey key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      for (NullWritable value : values) {
        context.write(key.get(), value);
      }
    }
  }

  static class AsBefore extends Partitioner<FlowKey, NullWritable> {
    @Override
    public int getPartition(FlowKey key, NullWritable value, int reducers) {
      return (key.get().hashCode() & Integer.MAX_VALUE) % reducers;
    }
  }
}
