package dev.keysmith.benchmarks.jobs;

import dev.keysmith.benchmarks.peers.Peer;
import dev.keysmith.benchmarks.race.Line;
import dev.keysmith.benchmarks.race.LineWriter;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * The job of {@link DecodingReducer}, by an expert who makes no bean, string or decimal: bytes go
 * from the line into the key, and from the key into the output.
 */
@SuppressWarnings("SameNameButDifferent") // Hadoop's mappers and reducers each have a Context.
final class CopyingExpert {
  private CopyingExpert() {}

  static void configure(Job job) throws IOException {
    // For its raw comparators. The key and the partitioner are replaced.
    Peer.EXPERT.binding().configureKey(job, Shape.ORDER);
    job.setMapOutputKeyClass(OrderBytes.class);
    job.setMapOutputValueClass(NullWritable.class);
    job.setPartitionerClass(ById.class);
    job.setMapperClass(Copy.class);
    job.setReducerClass(TopTwo.class);
  }

  static final class Copy extends Mapper<LongWritable, Text, OrderBytes, NullWritable> {
    private final Line fields = new Line();
    private final OrderBytes key = new OrderBytes();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(key.set(line, fields), NullWritable.get());
    }
  }

  static final class ById extends Partitioner<OrderBytes, NullWritable> {
    @Override
    public int getPartition(OrderBytes key, NullWritable value, int partitions) {
      return key.idHash() % partitions;
    }
  }

  static final class TopTwo extends Reducer<OrderBytes, NullWritable, Text, NullWritable> {
    private final OrderBytes[] top = {new OrderBytes(), new OrderBytes()};
    private final LineWriter line = new LineWriter();

    @Override
    protected void reduce(OrderBytes key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      int kept = 0;
      long total = 0;
      for (NullWritable unused : values) {
        total += key.cents();
        if (kept < top.length) {
          top[kept++].set(key);
        }
      }
      for (int i = 0; i < kept; i++) {
        context.write(top[i].print(line).price(total).finish(), NullWritable.get());
      }
    }
  }
}
