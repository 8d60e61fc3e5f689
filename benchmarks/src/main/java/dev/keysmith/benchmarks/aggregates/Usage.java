package dev.keysmith.benchmarks.aggregates;

import dev.keysmith.GroupBy;
import dev.keysmith.Max;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import dev.keysmith.benchmarks.race.Line;
import java.io.IOException;
import java.math.BigDecimal;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** A sum of doubles, a sum of decimals and a maximum. */
@WritableBean
record Usage(@GroupBy String phone, @Sum double minutes, @Sum BigDecimal charge, @Max long last) {
  static final class Parse extends Mapper<LongWritable, Text, UsageWritable, NullWritable> {
    private final Line line = new Line();
    private final UsageWritable key = new UsageWritable();

    @Override
    protected void map(LongWritable offset, Text text, Context context)
        throws IOException, InterruptedException {
      line.open(text);
      Usage usage =
          new Usage(line.nextString(), line.nextLong() / 100.0, line.nextPrice(), line.nextLong());
      context.write(key.set(usage), NullWritable.get());
    }
  }
}
