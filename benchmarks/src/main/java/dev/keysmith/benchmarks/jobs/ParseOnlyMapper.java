package dev.keysmith.benchmarks.jobs;

import dev.keysmith.benchmarks.race.Line;
import dev.keysmith.benchmarks.rows.Row;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.jspecify.annotations.Nullable;

/** Parses each line into a bean, and writes nothing. */
final class ParseOnlyMapper extends Mapper<LongWritable, Text, NullWritable, NullWritable> {
  private final Line line = new Line();
  private Shape key = Shape.ORDER;

  /** Kept so that the compiler cannot leave the parsing out. */
  @Nullable Row parsed;

  @Override
  protected void setup(Context context) {
    key = TaskSetup.scenarioOf(context.getConfiguration()).key();
  }

  @Override
  protected void map(LongWritable offset, Text text, Context context) throws IOException {
    parsed = key.read(line.open(text));
  }
}
