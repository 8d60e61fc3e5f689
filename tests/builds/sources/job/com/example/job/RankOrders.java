package com.example.job;

import com.example.orders.Order;
import com.example.orders.OrderLines;
import com.example.orders.OrderWritable;
import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import dev.keysmith.sort.SorterCounter;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.apache.hadoop.util.VersionInfo;

/**
 * A secondary sort: numbers the lines of each order, dearest first. Takes INPUT OUTPUT VARIANT...,
 * runs a job for each variant, and prints its counters.
 */
public final class RankOrders extends Configured implements Tool {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new RankOrders(), args));
  }

  @Override
  public int run(String[] args) throws Exception {
    System.out.println("hadoop " + VersionInfo.getVersion());
    System.out.println("java " + System.getProperty("java.specification.version"));
    for (String variant : Arrays.asList(args).subList(2, args.length)) {
      Job job = describe(new Path(args[0]), new Path(args[1], variant), variant);
      if (!job.waitForCompletion(false)) {
        return 1;
      }
      print(variant, job.getCounters());
    }
    return 0;
  }

  private Job describe(Path input, Path output, String variant) throws IOException {
    Job job = Job.getInstance(getConf(), variant);
    job.setJarByClass(RankOrders.class);
    job.setMapperClass(Parse.class);
    job.setReducerClass(Rank.class);
    job.setNumReduceTasks(3);
    FileInputFormat.addInputPath(job, input);
    FileOutputFormat.setOutputPath(job, output);
    if (variant.equals("words")) {
      return countWords(job);
    }
    if (variant.startsWith("totals")) {
      return addUp(job, variant);
    }
    KeysmithJob keysmith = Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    switch (variant) {
      case "plain":
        break;
      case "top":
        keysmith.top(2);
        break;
      case "sorted":
        keysmith.totalOrder();
        break;
      case "encrypted":
        // Between them, these reach the rest of the private classes that the sorter calls.
        job.getConfiguration().setBoolean("mapreduce.job.encrypted-intermediate-data", true);
        job.getConfiguration().setBoolean("mapreduce.map.output.compress", true);
        job.getConfiguration().setFloat("mapreduce.reduce.shuffle.memory.limit.percent", 1e-6f);
        job.setCombinerClass(Reducer.class);
        break;
      default:
        throw new IllegalArgumentException("No such variant: " + variant);
    }
    return job;
  }

  /** Not a secondary sort, but it tries the sorter on one of this Hadoop's own keys. */
  private static Job countWords(Job job) {
    job.setMapperClass(TokenCounterMapper.class);
    job.setReducerClass(IntSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    Keysmith.useSorter(job);
    return job;
  }

  /** Nor is this one: it tries aggregates, with Hadoop's identity reducer. */
  private static Job addUp(Job job, String variant) throws IOException {
    job.setMapperClass(OrderTotal.Parse.class);
    job.setReducerClass(Reducer.class);
    job.getConfiguration().setBoolean("keysmith.sorter.enabled", !variant.endsWith("-sorter-off"));
    KeysmithJob keysmith = Keysmith.configure(job, OrderTotalWritable.class, NullWritable.class);
    if (variant.startsWith("totals-sorted")) {
      keysmith.totalOrder();
    }
    return job;
  }

  private static void print(String variant, Counters counters) {
    Enum<?>[] shown = {
      SorterCounter.MAP_TASKS,
      SorterCounter.REDUCE_TASKS,
      TaskCounter.MAP_OUTPUT_RECORDS,
      TaskCounter.SPILLED_RECORDS
    };
    for (Enum<?> name : shown) {
      System.out.println(variant + "." + name + " " + counters.findCounter(name).getValue());
    }
  }

  static final class Parse extends Mapper<LongWritable, Text, OrderWritable, NullWritable> {
    private final OrderWritable key = new OrderWritable();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(key.set(OrderLines.parse(line.toString())), NullWritable.get());
    }
  }

  static final class Rank extends Reducer<OrderWritable, NullWritable, Ranked, NullWritable> {
    private final RankedWritable ranked = new RankedWritable();

    @Override
    protected void reduce(OrderWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      int rank = 0;
      for (Order order : key.rows(values)) {
        // Through its bytes and back, to put the nested bean's generated code to work.
        context.write(ranked.set(new Ranked(order, ++rank)).get(), NullWritable.get());
      }
    }
  }
}
