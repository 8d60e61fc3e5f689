package dev.keysmith.tests.jobs;

import static dev.keysmith.sort.top.TopCounter.ROWS_DROPPED_AFTER_SHUFFLE;
import static dev.keysmith.sort.top.TopCounter.ROWS_DROPPED_BEFORE_SHUFFLE;
import static java.util.Comparator.comparing;
import static org.apache.hadoop.mapreduce.TaskCounter.MAP_OUTPUT_RECORDS;
import static org.apache.hadoop.mapreduce.TaskCounter.REDUCE_INPUT_RECORDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import dev.keysmith.sort.SorterCounter;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.serializer.JavaSerialization;
import org.apache.hadoop.io.serializer.WritableSerialization;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.map.MultithreadedMapper;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The reducer sees exactly the top rows, and few others are shuffled. */
class TopTest extends LocalJobs {
  @ParameterizedTest(name = "sorter {0}")
  @ValueSource(booleans = {true, false})
  void topTwoOfOrdersStoredTogetherShufflesAtMostThreePercent(boolean sorter) throws Exception {
    List<Order> rows =
        IntStream.range(0, 600)
            .mapToObj(id -> Orders.random(id, 100, 1, 100_000).stream().map(row -> in(id, row)))
            .flatMap(order -> order)
            .toList();
    Job job = job(rows, 1, 2);
    job.getConfiguration().setBoolean("keysmith.sorter.enabled", sorter);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).top(2);

    Result result = run(job);

    assertThat(result.lines()).containsExactlyInAnyOrderElementsOf(Orders.top(rows, 2, false));
    assertThat(result.count(MAP_OUTPUT_RECORDS)).isBetween(1200L, 1800L);
    assertThat(result.count(SorterCounter.MAP_TASKS)).isEqualTo(sorter ? 1 : 0);
    assertThat(result.count(SorterCounter.REDUCE_TASKS)).isEqualTo(sorter ? 2 : 0);
  }

  private static Order in(int orderId, Order row) {
    return new Order("o" + orderId, row.productId(), row.price());
  }

  @Test
  void tiesAreEqualInTheSortPropertiesWhateverTheirScale() throws Exception {
    List<Order> rows =
        Orders.parse("a w 5.0", "a x 4", "a y 9", "b x 1", "a z 5.00", "a v 5", "a u 4.99");
    Job job = job(rows, 2, 1);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).topWithTies(2);

    assertThat(run(job).lines()).containsExactly("a y 9,a v 5,a w 5.0,a z 5.00", "b x 1");
  }

  @Test
  void withoutTiesTheScaleDecidesInWhateverOrderTheRowsCome() throws Exception {
    List<String> rows = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (String order : List.of("012", "021", "102", "120", "201", "210")) {
      order.chars().forEach(c -> rows.add(order + " p " + List.of("5", "5.0", "9").get(c - '0')));
      expected.add(order + " p 9," + order + " p 5");
    }
    Job job = job(rows, 1, 1);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).top(2);

    assertThat(run(job).lines()).isEqualTo(expected);
  }

  static IntStream fewSeeds() {
    return IntStream.range(0, 4);
  }

  static IntStream manySeeds() {
    return IntStream.range(4, 80);
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("manySeeds")
  void manyRandomJobsAgreeWithPlainJava(int seed) throws Exception {
    randomJobsAgreeWithPlainJava(seed);
  }

  /** The filter has 256 KiB here, so it fills, rests and starts again. */
  @ParameterizedTest
  @MethodSource("fewSeeds")
  void randomJobsAgreeWithPlainJava(int seed) throws Exception {
    Random random = new Random(new Random(seed).nextLong());
    boolean withTies = seed % 2 == 0;
    int n = pick(random, 1, 2, 3, 40, 5000);
    List<Order> rows =
        Orders.random(seed, 20_000, pick(random, 1, 30, 1500, 15_000), pick(random, 1, 8, 99_999));
    switch (random.nextInt(4)) {
      case 0 -> rows.sort(Orders.DECLARED.reversed());
      case 1 -> rows.sort(comparing(Order::orderId));
      default -> {}
    }
    Job job = job(rows, pick(random, 1, 2), pick(random, 1, 2));
    job.getConfiguration().setBoolean("keysmith.sorter.enabled", seed % 4 < 2);
    job.setMapperClass(NewApi.ParseWithValues.class);
    KeysmithJob keysmith = Keysmith.configure(job, OrderWritable.class, Text.class);
    if (withTies) {
      keysmith.topWithTies(n);
    } else {
      keysmith.top(n);
    }
    job.setReducerClass(NewApi.JoinValues.class);

    Result result = run(job);

    assertThat(NewApi.values(result.lines()).stream().sorted().toList())
        .isEqualTo(Orders.top(rows, n, withTies).stream().sorted().toList());
    assertThat(
            result.count(ROWS_DROPPED_BEFORE_SHUFFLE)
                + result.count(ROWS_DROPPED_AFTER_SHUFFLE)
                + result.count(REDUCE_INPUT_RECORDS))
        .isEqualTo(rows.size());
  }

  private static int pick(Random random, int... choices) {
    return choices[random.nextInt(choices.length)];
  }

  @Test
  void rowsLargerThanTheFilterAndTheSortBufferStillCompete() throws Exception {
    List<Order> rows = new ArrayList<>(Orders.random(1, 200, 2, 1000));
    rows.add(50, new Order("o0", "x".repeat(300), new BigDecimal(70)));
    rows.add(100, new Order("o0", "y".repeat(1_200_000), new BigDecimal(50)));
    rows.add(150, new Order("o1", "z".repeat(300_000), new BigDecimal(-1)));
    Job job = job(rows, 1, 1);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).top(3);

    assertThat(run(job).lines()).isEqualTo(Orders.top(rows, 3, false));
  }

  static class ParseToStrings extends Mapper<LongWritable, Text, OrderWritable, String> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new OrderWritable(Order.parse(line)), line.toString());
    }
  }

  @Test
  void valuesNeedNotBeWritables() throws Exception {
    List<Order> rows = Orders.random(2, 500, 9, 1000);
    Job job = job(rows, 1, 1);
    job.getConfiguration()
        .setStrings(
            "io.serializations",
            WritableSerialization.class.getName(),
            JavaSerialization.class.getName());
    job.setMapperClass(ParseToStrings.class);
    job.setReducerClass(NewApi.JoinValues.class);
    Keysmith.configure(job, OrderWritable.class, String.class).top(3);

    assertThat(NewApi.values(run(job).lines())).isEqualTo(Orders.top(rows, 3, false));
  }

  @Test
  void worksWithTheOldApi() throws Exception {
    List<Order> rows = Orders.random(3, 3000, 40, 30);
    JobConf job = oldJob(rows, 3, 1);
    // So little memory that the reducer merges as it fetches.
    job.setLong("mapreduce.reduce.memory.totalbytes", 40_000);
    job.setFloat("mapreduce.reduce.shuffle.merge.percent", 0.3f);
    Keysmith.configure(job, OrderWritable.class, OrderWritable.class).topWithTies(2);

    Result result = run(job);

    assertThat(result.lines()).isEqualTo(Orders.top(rows, 2, true));
    assertThat(result.count(MAP_OUTPUT_RECORDS)).isLessThan(600);
  }

  @Test
  void aMapperMayWriteFromSeveralThreads() throws Exception {
    List<Order> rows = Orders.random(4, 20_000, 300, 1000);
    Job job = job(rows, 1, 1);
    job.setMapperClass(MultithreadedMapper.class);
    MultithreadedMapper.setMapperClass(job, NewApi.ParseOrders.class);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).top(2);

    assertThat(run(job).lines()).isEqualTo(Orders.top(rows, 2, false));
  }
}
