package dev.keysmith.benchmarks.jobs;

import dev.keysmith.benchmarks.rows.Row;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Parses a key from each line. A bean value comes from a pool, picked by the line's offset. */
final class ParseMapper extends Mapper<LongWritable, Text, Object, Object> {
  private static final int POOL = 61;

  @Override
  public void run(Context context) throws IOException, InterruptedException {
    TaskSetup setup = new TaskSetup(context.getConfiguration());
    Values values = setup.scenario.values();
    Shape bean = values.bean();
    List<Row> pool = bean == null ? List.of() : bean.sample(POOL);
    while (context.nextKeyValue()) {
      map(setup, pool, context);
    }
  }

  private static void map(TaskSetup setup, List<Row> pool, Context context)
      throws IOException, InterruptedException {
    LongWritable offset = context.getCurrentKey();
    Object value =
        setup.beans != null
            ? setup.beans.set(pool.get((int) (offset.get() % POOL)))
            : setup.scenario.values().areLongs() ? offset : NullWritable.get();
    Row key = setup.scenario.key().read(setup.line.open(context.getCurrentValue()));
    context.write(setup.keys.set(key), value);
  }
}
