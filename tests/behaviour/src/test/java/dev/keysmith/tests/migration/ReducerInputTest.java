package dev.keysmith.tests.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.testing.ReducerInput;
import dev.keysmith.testing.ReducerOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.MarkableIterator;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A reducer that runs in memory sees and does what it would in a job. */
@SuppressWarnings("SameNameButDifferent") // Hadoop gives mappers and reducers a Context each.
class ReducerInputTest {
  private final Order pen = new Order("a", "pen", new BigDecimal("2"));
  private final Order pad = new Order("a", "pad", new BigDecimal("30"));
  private final Order nib = new Order("b", "nib", new BigDecimal("9"));

  @TempDir Path folder;

  static class FirstProduct extends Reducer<OrderWritable, NullWritable, Text, Text> {
    @Override
    protected void reduce(OrderWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      Order dearest = key.rows(values).iterator().next();
      context.write(new Text(dearest.orderId()), new Text(dearest.productId()));
    }
  }

  @Test
  void givesGroupsAndRunsAReducer() throws Exception {
    var input = ReducerInput.of(OrderWritable.class, List.of(nib, pen, pad));

    assertThat(input.groups()).containsExactly(List.of(pad, pen), List.of(nib));
    assertThat(input.reduce(new FirstProduct()).lines()).containsExactly("a\tpad", "b\tnib");
  }

  @Test
  void noRowsMakeNoGroups() throws Exception {
    var input = ReducerInput.of(OrderWritable.class, NullWritable.class);

    assertThat(input.groups()).isEmpty();
    assertThat(input.reduce(new FirstProduct()).lines()).isEmpty();
  }

  static class Parse extends Mapper<LongWritable, Text, OrderWritable, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      int number = Integer.parseInt(line.toString());
      context.write(new OrderWritable(order(number)), new IntWritable(number));
    }
  }

  /** Writes down all that it can observe, with the mistakes that reducers make. */
  static class Witness extends Reducer<OrderWritable, IntWritable, Text, Object>
      implements Configurable {
    private final Text reused = new Text();
    private final List<Object> kept = new ArrayList<>();
    private Configuration conf;

    @Override
    public void setConf(Configuration conf) {
      this.conf = conf;
    }

    @Override
    public Configuration getConf() {
      return conf;
    }

    @Override
    public void run(Context context) throws IOException, InterruptedException {
      context.write(null, "run " + conf.get("greeting"));
      super.run(context);
    }

    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      context.setStatus("starting");
      note(context, "setup", context.getConfiguration().get("mapreduce.task.partition"));
      note(context, "reducers", context.getNumReduceTasks());
    }

    @Override
    protected void reduce(OrderWritable key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      kept.add(key);
      MarkableIterator<IntWritable> marked = new MarkableIterator<>(values.iterator());
      marked.mark();
      while (marked.hasNext()) {
        IntWritable value = marked.next();
        kept.add(value);
        note(context, key.toString(), value);
        if (value.get() % 10 == 0) {
          context.getCounter("witness", "left early").increment(1);
          return;
        }
      }
      marked.reset();
      note(context, "again " + key, marked.next());
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      note(context, "kept", kept.subList(0, 4));
      context.write(reused, NullWritable.get());
    }

    private void note(Context context, String key, Object value)
        throws IOException, InterruptedException {
      reused.set(key);
      context.write(reused, value);
    }
  }

  @Test
  void matchesARealJob() throws Exception {
    List<Integer> numbers = new Random(1).ints(0, 1000).distinct().limit(200).boxed().toList();
    Configuration conf = new Configuration();
    conf.set("greeting", "hello");
    conf.set("mapreduce.output.textoutputformat.separator", "|");
    Job job = Job.getInstance(conf);
    job.setMapperClass(Parse.class);
    job.setReducerClass(Witness.class);
    Keysmith.configure(job, OrderWritable.class, IntWritable.class);
    var input = ReducerInput.of(OrderWritable.class, IntWritable.class, job.getConfiguration());
    for (int number : numbers) {
      input.add(order(number), new IntWritable(number));
    }

    ReducerOutput<Text, Object> output = input.reduce(new Witness());

    // Marking in files would only make the job slower.
    job.getConfiguration().setInt("mapreduce.reduce.markreset.buffer.size", 1 << 22);
    List<String> lines = numbers.stream().map(Object::toString).toList();
    assertThat(output.lines())
        .startsWith("run hello", "setup|0")
        .isEqualTo(LocalRun.parts(job, lines, folder).get(0));
    assertThat(output.counters().findCounter("witness", "left early").getValue())
        .isPositive()
        .isEqualTo(job.getCounters().findCounter("witness", "left early").getValue());
    for (TaskCounter counter :
        List.of(
            TaskCounter.REDUCE_INPUT_GROUPS,
            TaskCounter.REDUCE_INPUT_RECORDS,
            TaskCounter.REDUCE_OUTPUT_RECORDS)) {
      assertThat(output.counters().findCounter(counter).getValue())
          .isEqualTo(job.getCounters().findCounter(counter).getValue());
    }
    assertThatIllegalStateException().isThrownBy(output::rows).withMessageContaining("Use lines()");
  }

  @Test
  void rowsAreCopiesOfReusedObjects() throws Exception {
    var input = ReducerInput.of(OrderWritable.class, Text.class);
    input.add(pen, new Text("blue")).add(pad, new Text("ruled"));

    assertThat(input.reduce(new Reducer<OrderWritable, Text, OrderWritable, Text>()).rows())
        .containsExactly(
            Map.entry(new OrderWritable(pad), new Text("ruled")),
            Map.entry(new OrderWritable(pen), new Text("blue")));
  }

  @Test
  void secondPassFailsAsInAJob() {
    Reducer<OrderWritable, NullWritable, Text, Text> twice =
        new Reducer<>() {
          @Override
          protected void reduce(OrderWritable key, Iterable<NullWritable> values, Context context) {
            assertThat(key.rows(values).iterator()).toIterable().containsExactly(pad, pen);
            key.rows(values).forEach(order -> {});
          }
        };

    assertThatIllegalStateException()
        .isThrownBy(() -> ReducerInput.of(OrderWritable.class, List.of(pen, pad)).reduce(twice))
        .withMessageContaining("walked once");
  }

  @Test
  void configuredComparatorStands() throws Exception {
    Job job = Job.getInstance();
    job.setGroupingComparatorClass(OrderWritable.SortComparator.class);
    var input = ReducerInput.of(OrderWritable.class, NullWritable.class, job.getConfiguration());
    input.add(pen, NullWritable.get()).add(pad, NullWritable.get());

    assertThat(input.groups()).containsExactly(List.of(pad), List.of(pen));
    assertThat(input.reduce(new FirstProduct()).lines()).containsExactly("a\tpad", "a\tpen");
  }

  @Test
  void topIsRefusedRatherThanIgnored() throws Exception {
    Job job = Job.getInstance();
    Keysmith.configure(job, OrderWritable.class, Text.class).top(1);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> ReducerInput.of(OrderWritable.class, Text.class, job.getConfiguration()))
        .withMessageContaining("does not apply top");
  }

  @Test
  @Tag("slow")
  void takesALargeInput() throws Exception {
    List<Order> orders = IntStream.range(0, 100_000).mapToObj(ReducerInputTest::order).toList();

    assertThat(ReducerInput.of(OrderWritable.class, orders).reduce(new FirstProduct()).lines())
        .hasSize(37)
        .contains("o0\tp" + 37 * 2702);
  }

  private static Order order(int number) {
    return new Order("o" + number % 37, "p" + number, BigDecimal.valueOf(number));
  }
}
