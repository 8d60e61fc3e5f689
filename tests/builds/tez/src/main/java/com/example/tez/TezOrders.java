package com.example.tez;

import com.example.orders.Order;
import com.example.orders.OrderLines;
import com.example.orders.OrderWritable;
import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Numbers the lines of each order, on Tez. Takes INPUT OUTPUT VARIANT..., and runs a job for each
 * variant. What it prints about one stands between "begin VARIANT" and "end VARIANT SUCCESS".
 */
public final class TezOrders {
  private TezOrders() {}

  public static void main(String[] args) throws Exception {
    for (String variant : Arrays.asList(args).subList(2, args.length)) {
      System.out.println("begin " + variant);
      JobConf conf = new JobConf();
      conf.set("mapreduce.framework.name", LocalTez.NAME);
      conf.set("hadoop.tmp.dir", args[1] + "/scratch");
      conf.setInt("mapreduce.task.io.sort.mb", 8);
      conf.setNumReduceTasks(3);
      Job job = variant.equals("old") ? oldJob(conf, args[0]) : newJob(conf, args[0], variant);
      FileOutputFormat.setOutputPath(job, new Path(args[1], variant));
      job.submit();
      System.out.println("end " + variant + " " + job.isSuccessful());
    }
    // Tez leaves threads behind.
    System.exit(0);
  }

  private static Job newJob(JobConf conf, String input, String variant) throws IOException {
    Job job = Job.getInstance(conf, variant);
    job.setMapperClass(Parse.class);
    job.setReducerClass(Rank.class);
    job.setOutputKeyClass(OrderWritable.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(input));
    if (variant.equals("forgotten")) {
      job.setMapOutputValueClass(NullWritable.class);
      return job;
    }
    if (variant.equals("totals")) {
      job.setMapperClass(LineCount.Parse.class);
      job.setReducerClass(Reducer.class);
      Keysmith.configure(job, LineCountWritable.class, NullWritable.class);
      return job;
    }
    KeysmithJob keysmith = Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    switch (variant) {
      case "plain" -> {}
      case "top" -> keysmith.top(1);
      case "top-regrouped" -> {
        keysmith.top(1);
        job.setGroupingComparatorClass(OrderWritable.GroupComparator.class);
      }
      case "combined" -> {
        job.setCombinerClass(Reducer.class);
        keysmith.combineByGroup();
      }
      case "sorted-unchecked" -> keysmith.totalOrder();
      case "sorted" -> {
        // Only in local mode do the two passes share a JVM.
        job.getConfiguration().setBoolean("keysmith.sampling.compare", false);
        keysmith.totalOrder();
      }
      default -> throw new IllegalArgumentException("No such variant: " + variant);
    }
    return job;
  }

  private static Job oldJob(JobConf conf, String input) throws IOException {
    conf.setMapperClass(OldTasks.class);
    conf.setReducerClass(OldTasks.class);
    org.apache.hadoop.mapred.FileInputFormat.addInputPath(conf, new Path(input));
    Keysmith.configure(conf, OrderWritable.class, OrderWritable.class);
    return Job.getInstance(conf, "old");
  }

  static final class Parse extends Mapper<LongWritable, Text, OrderWritable, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new OrderWritable(OrderLines.parse(line.toString())), NullWritable.get());
    }
  }

  static final class Rank extends Reducer<OrderWritable, NullWritable, OrderWritable, IntWritable> {
    @Override
    protected void reduce(OrderWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      int rank = 0;
      for (Order order : key.rows(values)) {
        context.write(new OrderWritable(order), new IntWritable(++rank));
      }
    }
  }

  static final class OldTasks extends MapReduceBase
      implements org.apache.hadoop.mapred.Mapper<LongWritable, Text, OrderWritable, OrderWritable>,
          org.apache.hadoop.mapred.Reducer<OrderWritable, OrderWritable, OrderWritable, IntWritable> {
    @Override
    public void map(
        LongWritable offset,
        Text line,
        OutputCollector<OrderWritable, OrderWritable> output,
        Reporter reporter)
        throws IOException {
      OrderWritable row = new OrderWritable(OrderLines.parse(line.toString()));
      output.collect(row, row);
    }

    @Override
    public void reduce(
        OrderWritable key,
        Iterator<OrderWritable> rows,
        OutputCollector<OrderWritable, IntWritable> output,
        Reporter reporter)
        throws IOException {
      for (int rank = 1; rows.hasNext(); rank++) {
        output.collect(rows.next(), new IntWritable(rank));
      }
    }
  }
}
