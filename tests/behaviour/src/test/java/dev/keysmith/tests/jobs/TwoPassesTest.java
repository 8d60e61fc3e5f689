package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In the local runner, totalOrder's two passes of the mapper share its static fields. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each inherit a Context.
class TwoPassesTest extends LocalJobs {
  private static final Set<String> SEEN = new HashSet<>();

  static class DropsRepeats extends NewApi.ParseWithValues {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (SEEN.add(line.toString())) {
        super.map(offset, line, context);
      }
    }
  }

  /** Its keys are the same in both passes, and its values are not. */
  static class NumbersRows extends NewApi.ParseWithValues {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      SEEN.add(UUID.randomUUID().toString());
      context.write(new OrderWritable(Order.parse(line)), new Text("" + SEEN.size()));
    }
  }

  @BeforeEach
  void forget() {
    SEEN.clear();
  }

  @ParameterizedTest(name = "sorter {0}")
  @ValueSource(booleans = {true, false})
  void aMapperWithStaticStateFailsTheJob(boolean sorter) throws Exception {
    assertThat(failure(sampled(DropsRepeats.class, sorter))).contains("totalOrder()", "static");
    assertThat(failure(sampled(NumbersRows.class, sorter))).contains("totalOrder()", "static");
  }

  @Test
  void clearingThatStateAfterTheCallMendsIt() throws Exception {
    Job job = sampled(DropsRepeats.class, true);
    SEEN.clear();

    assertThat(NewApi.values(run(job).lines())).isEqualTo(Orders.FEW_GROUPED);
  }

  @Test
  void aMapperWhoseRowsDifferByDesignCanSaySo() throws Exception {
    Job job = sampled(NumbersRows.class, true);
    job.getConfiguration().setBoolean("keysmith.sampling.compare", false);

    assertThat(NewApi.values(run(job).lines())).containsExactly("10,8,12", "11,7", "9");
  }

  @Test
  void theSplitsMayComeInAnotherOrder() throws Exception {
    Job job = job(Orders.parse("a x 1", "b x 2"), 2, 2);
    Path input = FileInputFormat.getInputPaths(job)[0];
    FileInputFormat.setInputPaths(job, new Path(input, "in-0"), new Path(input, "in-1"));
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).totalOrder();
    FileInputFormat.setInputPaths(job, new Path(input, "in-1"), new Path(input, "in-0"));

    assertThat(run(job).lines()).containsExactly("a x 1", "b x 2");
  }

  /** It tells its combiner something, and writes a file outside the job's output. */
  static class Sociable extends NewApi.ParseWithValues {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      context.getConfiguration().set("greeting", "hello");
      MultipleOutputs<OrderWritable, Text> outputs = new MultipleOutputs<>(context);
      outputs.write("side", new Text("a"), new Text("b"), context.getConfiguration().get("side"));
      outputs.close();
    }
  }

  static class Greeted extends Reducer<OrderWritable, Text, OrderWritable, Text> {
    @Override
    protected void reduce(OrderWritable key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, new Text(context.getConfiguration().get("greeting", "nothing")));
    }
  }

  @ParameterizedTest(name = "sorter {0}")
  @ValueSource(booleans = {true, false})
  void aMapperReachesItsCombinerAndAnAbsolutePathAsInAnyJob(boolean sorter) throws Exception {
    Job job = job(Orders.parse("a x 1"), 1, 2);
    job.getConfiguration().setBoolean("keysmith.sorter.enabled", sorter);
    job.getConfiguration().set("side", folder.resolve("side").toString());
    job.setMapperClass(Sociable.class);
    job.setCombinerClass(Greeted.class);
    job.setReducerClass(NewApi.JoinValues.class);
    MultipleOutputs.addNamedOutput(job, "side", TextOutputFormat.class, Text.class, Text.class);
    Keysmith.configure(job, OrderWritable.class, Text.class).totalOrder();

    assertThat(NewApi.values(run(job).lines())).containsExactly("hello");
    assertThat(read(folder.resolve("side-m-00000"))).containsExactly("a\tb");
  }

  private Job sampled(Class<? extends NewApi.ParseWithValues> mapper, boolean sorter)
      throws IOException {
    Job job = job(Orders.FEW, 1, 2);
    job.getConfiguration().setBoolean("keysmith.sorter.enabled", sorter);
    job.setMapperClass(mapper);
    job.setReducerClass(NewApi.JoinValues.class);
    Keysmith.configure(job, OrderWritable.class, Text.class).totalOrder();
    return job;
  }
}
