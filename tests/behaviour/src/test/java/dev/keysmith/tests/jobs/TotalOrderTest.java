package dev.keysmith.tests.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.apache.hadoop.mapreduce.TaskCounter.MAP_INPUT_RECORDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.junit.jupiter.api.Test;

/** The part files, in name order, are one order of whole groups, and about equally long. */
class TotalOrderTest extends LocalJobs {
  @Test
  void evenlySpreadRowsAreWithinTwentyPercentOverEightReducers() throws Exception {
    List<Order> rows = Orders.random(1, 60_000, 6000, 1000);
    Job job = job(rows, 2, 1);
    job.setNumReduceTasks(8);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).totalOrder();

    assertSortedAndEven(run(job), rows, 8);
  }

  @Test
  void aLargeSortedGzipFileWeighsMoreThanASmallFileBesideIt() throws Exception {
    List<Order> rows = Orders.random(2, 60_000, 6000, 1000);
    rows.sort(Orders.DECLARED);
    Job job = job(rows.subList(0, 5000), 1, 4);
    Path gzip = folder.resolve("rest.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(gzip))) {
      out.write(
          rows.stream().skip(5000).map(Order::toString).collect(joining("\n")).getBytes(UTF_8));
    }
    FileInputFormat.addInputPath(job, new org.apache.hadoop.fs.Path(gzip.toUri()));
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).totalOrder();

    assertSortedAndEven(run(job), rows, 4);
  }

  @Test
  void aHugeGroupGetsAReducerAndTheOthersShareTheRest() throws Exception {
    List<Order> rows = Orders.random(3, 3000, 300, 1000);
    Orders.random(4, 9000, 1, 1000)
        .forEach(row -> rows.add(new Order("huge", row.productId(), row.price())));
    Job job = job(rows, 1, 4);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).totalOrder();

    Result result = run(job);

    assertThat(result.lines()).isEqualTo(Orders.grouped(rows));
    assertThat(rowCounts(result).get(0)).isEqualTo(9000);
    assertThat(rowCounts(result).subList(1, 4)).allMatch(count -> count > 900 && count < 1100);
  }

  @Test
  void fewerGroupsThanReducersLeaveTheLastOnesEmpty() throws Exception {
    Job job = job(Orders.FEW, 1, 4);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).top(2).totalOrder();

    assertThat(run(job).parts())
        .containsExactly(
            List.of("a pad 30,a ink 7"), List.of("b nib 9,b pen 2"), List.of("c cap 1"), List.of());
  }

  @Test
  void emptyInputGivesEmptyParts() throws Exception {
    for (int files = 0; files <= 1; files++) {
      Job job = job(List.of(), files, 2);
      Keysmith.configure(job, OrderWritable.class, NullWritable.class).totalOrder();

      assertThat(run(job).parts()).containsExactly(List.of(), List.of());
    }
  }

  static class ParseKeyAndValue extends Mapper<Text, Text, OrderWritable, NullWritable> {
    @Override
    protected void map(Text orderId, Text rest, Context context)
        throws IOException, InterruptedException {
      context.write(new OrderWritable(Order.parse(orderId + " " + rest)), NullWritable.get());
    }
  }

  @Test
  void samplesEachOfMultipleInputsThroughItsOwnMapper() throws Exception {
    List<Order> rows = Orders.random(5, 3000, 600, 1000);
    rows.sort(Orders.DECLARED);
    List<String> tabbed =
        rows.stream().skip(1000).map(row -> row.toString().replaceFirst(" ", "\t")).toList();
    Job job = job(List.of(), 0, 3);
    MultipleInputs.addInputPath(
        job, input(rows.subList(0, 1000), 1), TextInputFormat.class, NewApi.ParseOrders.class);
    MultipleInputs.addInputPath(
        job, input(tabbed, 1), KeyValueTextInputFormat.class, ParseKeyAndValue.class);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).totalOrder();

    assertSortedAndEven(run(job), rows, 3);
  }

  @Test
  void worksWithTheOldApiAndItsMultipleInputs() throws Exception {
    List<Order> rows = Orders.random(6, 3000, 600, 1000);
    JobConf job = oldJob(List.of(), 0, 3);
    org.apache.hadoop.mapred.lib.MultipleInputs.addInputPath(
        job,
        input(rows, 2),
        org.apache.hadoop.mapred.TextInputFormat.class,
        OldApi.ParseOrders.class);
    Keysmith.configure(job, OrderWritable.class, OrderWritable.class).totalOrder();

    assertSortedAndEven(run(job), rows, 3);
  }

  /** Notes what it sees of the job in a side file, and in a list that outlives the task. */
  static class Noting extends NewApi.ParseOrders {
    static final List<String> RUNS = new ArrayList<>();

    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      boolean sampling = context.getConfiguration().getBoolean("keysmith.sampling", false);
      String valueClass = context.getMapOutputValueClass().getSimpleName();
      RUNS.add(sampling + " " + context.getNumReduceTasks() + " " + valueClass);
      MultipleOutputs<OrderWritable, NullWritable> outputs = new MultipleOutputs<>(context);
      outputs.write(new OrderWritable(Orders.FEW.get(0)), NullWritable.get(), "side");
      outputs.close();
    }
  }

  @Test
  void theSamplingRunLeavesNothingBehind() throws Exception {
    Job job = job(Orders.FEW, 1, 2);
    job.setMapperClass(Noting.class);
    KeysmithJob keysmith = Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    List<Path> before = files();

    keysmith.totalOrder();

    assertThat(files()).isEqualTo(before);
    assertThat(job.getCredentials().numberOfSecretKeys()).as("the ranges alone").isOne();
    Result result = run(job);
    assertThat(result.count(MAP_INPUT_RECORDS)).isEqualTo(Orders.FEW.size());
    assertThat(read(result.output().resolve("side-m-00000"))).hasSize(1);
    assertThat(Noting.RUNS).containsExactly("true 2 NullWritable", "false 2 NullWritable");
  }

  @Test
  void aMapperThatFailsWhileSamplingFailsTheCall() throws Exception {
    Job job = job(List.of("a pen free"), 1, 2);
    KeysmithJob keysmith = Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    List<Path> before = files();

    assertThatThrownBy(keysmith::totalOrder)
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("totalOrder()", "sample its keys", "failed");
    assertThat(files()).isEqualTo(before);
  }

  /** Hadoop clears its own working files only after it has reported the job as done. */
  private List<Path> files() throws Exception {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getClass().getName().endsWith("LocalJobRunner$Job")) {
        thread.join();
      }
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> Files.isRegularFile(file) && !file.startsWith(folder.resolve("tmp")))
          .sorted()
          .toList();
    }
  }

  private static void assertSortedAndEven(Result result, List<Order> rows, int reducers)
      throws IOException {
    assertThat(result.lines()).isEqualTo(Orders.grouped(rows));
    List<Integer> counts = rowCounts(result).stream().sorted().toList();
    assertThat(counts).hasSize(reducers);
    assertThat(counts.get(reducers - 1)).as("%s", counts).isLessThan(counts.get(0) * 6 / 5);
  }

  private static List<Integer> rowCounts(Result result) throws IOException {
    return result.parts().stream()
        .map(part -> part.stream().mapToInt(group -> group.split(",", -1).length).sum())
        .toList();
  }
}
