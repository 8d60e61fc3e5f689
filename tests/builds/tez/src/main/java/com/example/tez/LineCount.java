package com.example.tez;

import com.example.orders.OrderLines;
import dev.keysmith.GroupBy;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** A key with an aggregate, which Tez would leave unmerged. */
@WritableBean
public record LineCount(@GroupBy String orderId, @Sum long lines) {
  static final class Parse extends Mapper<LongWritable, Text, LineCountWritable, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      LineCount one = new LineCount(OrderLines.parse(line.toString()).orderId(), 1);
      context.write(new LineCountWritable(one), NullWritable.get());
    }
  }
}
