package dev.keysmith.benchmarks.aggregates;

import dev.keysmith.benchmarks.race.Line;
import dev.keysmith.benchmarks.race.LineWriter;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * The two hand-written jobs. Both copy the key's bytes from the line into a {@code Text}, reuse
 * their objects, and print without making a string of the key.
 */
// Hadoop's mappers and reducers each have a Context, and it calls their setup first.
@SuppressWarnings({"SameNameButDifferent", "NullAway.Init"})
final class Experts {
  private Experts() {}

  static void configure(Job job, Adder adder, Class<? extends Totals> totals) {
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(totals);
    job.setMapperClass(adder == Adder.IN_MAPPER ? AddInMap.class : Parse.class);
    if (adder == Adder.COMBINER) {
      job.setCombinerClass(Add.class);
    }
    job.setReducerClass(AddAndPrint.class);
  }

  private static Totals newTotals(JobContext job) {
    return (Totals) ReflectionUtils.newInstance(job.getMapOutputValueClass(), null);
  }

  static class Parse extends Mapper<LongWritable, Text, Text, Totals> {
    private final Line line = new Line();
    private final Text key = new Text();
    private Totals row;

    @Override
    protected void setup(Context context) {
      row = newTotals(context);
    }

    @Override
    protected void map(LongWritable offset, Text text, Context context)
        throws IOException, InterruptedException {
      line.open(text).nextText(key);
      row.parse(line);
      emit(key, row, context);
    }

    void emit(Text key, Totals row, Context context) throws IOException, InterruptedException {
      context.write(key, row);
    }
  }

  /** Allocates only for a new group. */
  static final class AddInMap extends Parse {
    /**
     * It bounds the memory, and holds all the groups of every default shape in which rows merge.
     */
    private static final int MOST_GROUPS = 1 << 20;

    private final Map<Text, Totals> groups = new HashMap<>();

    @Override
    void emit(Text key, Totals row, Context context) throws IOException, InterruptedException {
      Totals totals = groups.get(key);
      if (totals != null) {
        totals.add(row);
        return;
      }
      if (groups.size() == MOST_GROUPS) {
        flush(context);
      }
      groups.put(new Text(key), row.copy());
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      flush(context);
    }

    private void flush(Context context) throws IOException, InterruptedException {
      for (Map.Entry<Text, Totals> group : groups.entrySet()) {
        context.write(group.getKey(), group.getValue());
      }
      groups.clear();
    }
  }

  private abstract static class Adding<V> extends Reducer<Text, Totals, Text, V> {
    private Totals sum;

    @Override
    protected void setup(Context context) {
      sum = newTotals(context);
    }

    Totals sum(Iterable<Totals> values) {
      sum.clear();
      for (Totals value : values) {
        sum.add(value);
      }
      return sum;
    }
  }

  static final class Add extends Adding<Totals> {
    @Override
    protected void reduce(Text key, Iterable<Totals> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, sum(values));
    }
  }

  static final class AddAndPrint extends Adding<NullWritable> {
    private final LineWriter line = new LineWriter();

    @Override
    protected void reduce(Text key, Iterable<Totals> values, Context context)
        throws IOException, InterruptedException {
      line.bytes(key.getBytes(), 0, key.getLength());
      context.write(sum(values).print(line).finish(), NullWritable.get());
    }
  }
}
