package dev.keysmith.benchmarks.hadoopkeys;

import dev.keysmith.benchmarks.race.Digests;
import dev.keysmith.benchmarks.race.Line;
import dev.keysmith.benchmarks.race.LocalRun;
import dev.keysmith.benchmarks.race.Workload;
import dev.keysmith.benchmarks.rows.Input;
import dev.keysmith.benchmarks.rows.Shape;
import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/**
 * Adds up each order's cents. It has no combiner, so every row is sorted.
 *
 * @param textKeys whether the key is the order's id as {@code Text}, or a {@code LongWritable}
 */
record OrderSums(boolean textKeys, int rows) implements Workload<Sort> {
  @Override
  public String inputName() {
    return "orders-" + rows;
  }

  @Override
  public void writeInput(Path file) throws IOException {
    Line.write(Input.RANDOM.rows(Shape.ORDER, rows), file);
  }

  @Override
  public void run(Sort sort, LocalRun run) throws Exception {
    Job job = run.newJob();
    job.setMapperClass(textKeys ? ById.class : ByNumber.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputKeyClass(textKeys ? Text.class : LongWritable.class);
    job.setOutputValueClass(LongWritable.class);
    if (sort == Sort.KEYSMITH) {
      Keysmith.useSorter(job);
    } else if (sort.isInputAlone()) {
      LocalRun.keepInputAlone(job);
    }
    LocalRun.complete(job);
  }

  @Override
  public long digest(Path output) throws IOException {
    return Digests.ofPartFiles(output);
  }

  @Override
  public String toString() {
    return (textKeys ? "text/" : "long/") + rows;
  }

  static final class ById extends Mapper<LongWritable, Text, Text, LongWritable> {
    private final Line line = new Line();
    private final Text id = new Text();
    private final LongWritable cents = new LongWritable();

    @Override
    protected void map(LongWritable offset, Text text, Context context)
        throws IOException, InterruptedException {
      line.open(text).nextText(id);
      cents.set(line.nextLong());
      context.write(id, cents);
    }
  }

  static final class ByNumber extends Mapper<LongWritable, Text, LongWritable, LongWritable> {
    private final Line line = new Line();
    private final LongWritable number = new LongWritable();
    private final LongWritable cents = new LongWritable();

    @Override
    protected void map(LongWritable offset, Text text, Context context)
        throws IOException, InterruptedException {
      number.set(line.open(text).skip("Order_".length()).nextLong());
      cents.set(line.nextLong());
      context.write(number, cents);
    }
  }
}
