package com.example.orders;

import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.math.BigDecimal;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Lists the products of each order, dearest first. */
public class Dearest {
  static class Parse extends Mapper<LongWritable, Text, OrderWritable, NullWritable> {
    private final OrderWritable key = new OrderWritable();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      Order order = new Order(fields[0], fields[1], new BigDecimal(fields[2]));
      context.write(key.set(order), NullWritable.get());
    }
  }

  static class ListProducts extends Reducer<OrderWritable, NullWritable, Text, Text> {
    @Override
    protected void reduce(OrderWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      StringBuilder products = new StringBuilder();
      for (Order order : key.rows(values)) {
        products.append(order.productId()).append(' ');
      }
      context.write(new Text(key.getOrderId()), new Text(products.toString().trim()));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Dearest.class);
    job.setMapperClass(Parse.class);
    job.setReducerClass(ListProducts.class);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
