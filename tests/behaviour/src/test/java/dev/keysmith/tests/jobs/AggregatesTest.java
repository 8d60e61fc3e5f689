package dev.keysmith.tests.jobs;

import static dev.keysmith.sort.aggregate.AggregateCounter.ROWS_MERGED_AFTER_SHUFFLE;
import static dev.keysmith.sort.aggregate.AggregateCounter.ROWS_MERGED_BEFORE_SHUFFLE;
import static dev.keysmith.sort.aggregate.AggregateCounter.ROWS_MERGED_BEFORE_SORT;
import static org.apache.hadoop.mapreduce.TaskCounter.MAP_OUTPUT_RECORDS;
import static org.apache.hadoop.mapreduce.TaskCounter.REDUCE_INPUT_RECORDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@link RightOrRefusedTest} does not cover of jobs with aggregates. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each inherit a Context.
class AggregatesTest extends LocalJobs {
  private static final List<String> CALLS = List.of("b 5 30", "a 7 20", "b 1 90", "a 2 10");
  private static final int MANY_ROWS = 12_000_000;

  static class Calls extends Mapper<LongWritable, Text, TrafficWritable, NullWritable> {
    private final TrafficWritable key = new TrafficWritable();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] columns = line.toString().split(" ", -1);
      String phone = columns[0];
      long bytes = Long.parseLong(columns[1]);
      Instant time = Instant.ofEpochSecond(Long.parseLong(columns[2]));
      context.write(key.set(new Traffic(phone, bytes, 1, time)), NullWritable.get());
    }
  }

  private Job unconfigured(List<String> calls, int maps) throws IOException {
    Job job = job(calls, maps, 1);
    job.setMapperClass(Calls.class);
    job.setReducerClass(Reducer.class);
    return job;
  }

  private Job totals(List<String> calls, int maps) throws IOException {
    Job job = unconfigured(calls, maps);
    Keysmith.configure(job, TrafficWritable.class, NullWritable.class);
    return job;
  }

  @Test
  void theIdentityReducerWritesTheTotals() throws Exception {
    assertThat(run(totals(CALLS, 2)).lines())
        .containsExactly("a\t9\t2\t1970-01-01T00:00:20Z", "b\t6\t2\t1970-01-01T00:01:30Z");
  }

  @Test
  void inAMapOnlyJobItIsAnOrdinaryBean() throws Exception {
    Job job = totals(CALLS, 1);
    job.setNumReduceTasks(0);

    assertThat(run(job).lines()).hasSize(4).startsWith("b\t5\t1\t1970-01-01T00:00:30Z");
  }

  @Test
  void aCopyOfTheConfigurationServesAnotherKey() throws Exception {
    Job job = Job.getInstance(totals(CALLS, 1).getConfiguration());
    FileInputFormat.setInputPaths(job, input(Orders.FEW, 2));
    FileOutputFormat.setOutputPath(job, newPath());
    job.setMapperClass(NewApi.ParseOrders.class);
    job.setReducerClass(NewApi.JoinRows.class);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class);

    assertThat(run(job).lines()).isEqualTo(Orders.FEW_GROUPED);
  }

  @Test
  void anOverflowFailsTheJobByName() throws Exception {
    assertThat(failure(totals(List.of("a " + Long.MAX_VALUE + " 0", "a 1 0"), 1)))
        .contains("Traffic.bytes: the sum of a group overflows");
  }

  @Test
  void aJobThatIsWiredByHandIsRefused() throws Exception {
    Job job = unconfigured(CALLS, 1);
    job.setMapOutputKeyClass(TrafficWritable.class);
    job.setMapOutputValueClass(NullWritable.class);
    job.setGroupingComparatorClass(TrafficWritable.GroupComparator.class);

    assertThat(failure(job)).contains("would not be applied. Add Keysmith.configure");
  }

  @Test
  void aJobThatUsesNoGeneratedComparatorIsRefusedToo() throws Exception {
    Job job = unconfigured(CALLS, 1);
    job.setMapOutputKeyClass(TrafficWritable.class);
    job.setMapOutputValueClass(NullWritable.class);
    job.setSortComparatorClass(Text.Comparator.class);

    assertThat(failure(job)).contains("would not be applied. Add Keysmith.configure");
  }

  @Test
  void storedTotalsCanBeAddedUpAgain() throws Exception {
    Job first = totals(CALLS, 2);
    first.setOutputKeyClass(TrafficWritable.class);
    first.setOutputValueClass(NullWritable.class);
    first.setOutputFormatClass(SequenceFileOutputFormat.class);
    String stored = run(first).output().toString();
    Job second = totals(CALLS, 1);
    second.setMapperClass(Mapper.class);
    second.setInputFormatClass(SequenceFileInputFormat.class);
    FileInputFormat.setInputPaths(second, stored + "," + stored);

    assertThat(run(second).lines()).first().asString().startsWith("a\t18\t4\t");
  }

  @Test
  void anotherComparatorIsRefused() throws Exception {
    Job job = totals(CALLS, 1);
    job.setGroupingComparatorClass(TrafficWritable.SortComparator.class);

    assertThat(failure(job))
        .contains("Aggregating Traffic", "merges the groups that the bean declares");
  }

  @ParameterizedTest(name = "{0} groups")
  @CsvSource({"10, 60000, 20", "15000, 0, 30000"})
  void eachRowIsMergedOnceAndMostBeforeTheShuffle(int groups, int mergedByTable, int shuffled)
      throws Exception {
    List<String> calls = IntStream.range(0, 60_020).mapToObj(i -> i % groups + " 1 1").toList();

    Result result = run(totals(calls, 2));

    assertThat(result.count(REDUCE_INPUT_RECORDS)).isEqualTo(groups);
    assertThat(result.count(ROWS_MERGED_BEFORE_SORT)).isEqualTo(mergedByTable);
    assertThat(result.count(MAP_OUTPUT_RECORDS)).isEqualTo(calls.size() - mergedByTable);
    assertThat(result.count(ROWS_MERGED_BEFORE_SHUFFLE))
        .isEqualTo(calls.size() - mergedByTable - shuffled);
    assertThat(result.count(ROWS_MERGED_AFTER_SHUFFLE)).isEqualTo(shuffled - groups);
  }

  @Tag("slow")
  @ParameterizedTest(name = "{0} groups, sorter {1}")
  @CsvSource({"1, true", "300000, true", "6000000, true", "300000, false"})
  void anyNumberOfGroupsFitsASmallHeap(int groups, String sorter) throws Exception {
    assertThat(OtherJvm.run("-Xmx200m", AggregatesTest.class, folder, "" + groups, sorter))
        .contains("[" + groups + " right totals]");
  }

  public static void main(String[] args) throws Exception {
    AggregatesTest test = new AggregatesTest();
    test.folder = Path.of(args[0]);
    Job job = test.totals(List.of(args[1]), 1);
    job.getConfiguration().setInt("mapreduce.task.io.sort.mb", 100);
    job.getConfiguration().set("keysmith.sorter.enabled", args[2]);
    job.getConfiguration().set("groups", args[1]);
    job.setMapperClass(ManyCalls.class);
    job.setReducerClass(CountRightTotals.class);
    System.out.println(run(job).lines());
  }

  /** Row i is of group i modulo their number, and has i bytes. */
  static class ManyCalls extends Mapper<LongWritable, Text, TrafficWritable, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      int groups = Integer.parseInt(line.toString());
      TrafficWritable key = new TrafficWritable();
      for (int i = 0; i < MANY_ROWS; i++) {
        key.set(new Traffic("" + i % groups, i, 1, Instant.ofEpochSecond(i)));
        context.write(key, NullWritable.get());
      }
    }
  }

  static class CountRightTotals
      extends Reducer<TrafficWritable, NullWritable, String, NullWritable> {
    private long right;

    @Override
    protected void reduce(TrafficWritable key, Iterable<NullWritable> values, Context context) {
      long groups = context.getConfiguration().getLong("groups", 0);
      long first = Long.parseLong(key.getPhone());
      long last = MANY_ROWS - groups + first;
      long calls = MANY_ROWS / groups;
      Traffic expected =
          new Traffic("" + first, (first + last) * calls / 2, calls, Instant.ofEpochSecond(last));
      for (Traffic total : key.rows(values)) {
        right += total.equals(expected) ? 1 : -MANY_ROWS;
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(right + " right totals", NullWritable.get());
    }
  }
}
