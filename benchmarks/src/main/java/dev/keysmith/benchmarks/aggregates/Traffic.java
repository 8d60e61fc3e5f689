package dev.keysmith.benchmarks.aggregates;

import dev.keysmith.GroupBy;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import dev.keysmith.benchmarks.race.Line;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** A sum and a count. */
@WritableBean
record Traffic(@GroupBy String phone, @Sum long bytes, @Sum long calls) {
  static final class Parse extends Mapper<LongWritable, Text, TrafficWritable, NullWritable> {
    private final Line line = new Line();
    private final TrafficWritable key = new TrafficWritable();

    @Override
    protected void map(LongWritable offset, Text text, Context context)
        throws IOException, InterruptedException {
      line.open(text);
      context.write(
          key.set(new Traffic(line.nextString(), line.nextLong(), 1)), NullWritable.get());
    }
  }
}
