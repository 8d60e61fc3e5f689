package dev.keysmith.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 10, unit = TimeUnit.MINUTES)
class TopProductsIT {
  private static final int MAPS = 3;
  private static final int REDUCERS = 3;
  private static final int ROWS_IN_A_FILE = 80_000;
  private static final int ORDERS = 40_000;
  private static final int TOP = 2;
  private static final String SORTER = "dev.keysmith.sort.SorterCounter";

  private record Line(String order, String product, BigDecimal price) {
    String text() {
      return order + "\t" + product + "\t" + price;
    }
  }

  @TempDir static Path scratch;
  private static MiniCluster cluster;
  private static List<String> localRows;

  @BeforeAll
  static void start() throws Exception {
    assertThat(ClassLoader.getSystemResource("dev/keysmith/hadoop/Keysmith.class"))
        .as("Keysmith on the class path, which the containers inherit")
        .isNull();
    Path input = Files.createDirectory(scratch.resolve("orders"));
    List<String> answer = writeOrders(input);

    String output = scratch.resolve("local").toString();
    topProducts(List.of(), REDUCERS, input.toString(), output);
    localRows = rows(FileSystem.getLocal(new Configuration()), output, REDUCERS);
    assertThat(localRows).isEqualTo(answer);

    cluster = new MiniCluster(scratch);
    cluster.files().copyFromLocalFile(hadoopPath(input.toString()), hadoopPath("/orders"));
  }

  @AfterAll
  static void stop() {
    if (cluster != null) {
      cluster.close();
    }
  }

  @Test
  void givesTheLocalRunnersRowsThroughTheSorter() throws Exception {
    Counters counters = runAndCheck(List.of(), REDUCERS, "/plain");

    assertThat(counters.findCounter(JobCounter.TOTAL_LAUNCHED_MAPS).getValue()).isEqualTo(MAPS);
    assertThat(counters.findCounter(JobCounter.TOTAL_LAUNCHED_REDUCES).getValue())
        .isEqualTo(REDUCERS);
    assertThat(counters.findCounter(JobCounter.TOTAL_LAUNCHED_UBERTASKS).getValue()).isZero();
  }

  @Test
  void runsInTheApplicationMastersJvmWithAClassLoaderOfItsOwn() throws Exception {
    List<String> options =
        List.of("-Dmapreduce.job.ubertask.enable=true", "-Dmapreduce.job.classloader=true");
    Counters counters = runAndCheck(options, 1, "/uber");

    assertThat(counters.findCounter(JobCounter.TOTAL_LAUNCHED_UBERTASKS).getValue())
        .isEqualTo(MAPS + 1);
  }

  @Test
  void attemptsThatDieMidwayChangeNothing() throws Exception {
    Counters counters = runAndCheck(DyingFileSystem.options(), REDUCERS, "/dying");

    assertThat(counters.findCounter(JobCounter.NUM_FAILED_MAPS).getValue()).isOne();
    assertThat(counters.findCounter(JobCounter.NUM_FAILED_REDUCES).getValue()).isOne();
  }

  @Test
  void aBadRowReachesTheClientAndLeavesNoOutput() throws Exception {
    try (OutputStream out = cluster.files().create(hadoopPath("/bad.tsv"))) {
      out.write("1\tkettle\t34.90\n2\tlamp\tfree\n".getBytes(UTF_8));
    }
    List<String> options = new ArrayList<>(cluster.clientOptions());
    options.add("-Dmapreduce.map.maxattempts=1");

    ExampleRun run = ExampleRun.of(scratch, options, "top-products", "/bad.tsv", "/refused");

    assertThat(run.exitCode()).isOne();
    assertThat(run.printed())
        .containsPattern("(?m)^Failed: \\S*/bad.tsv, line 2: the price \"free\" is not a number")
        .doesNotContain("\tat ");
    assertThat(cluster.files().exists(hadoopPath("/refused"))).isFalse();
  }

  private static Counters runAndCheck(List<String> moreOptions, int reducers, String output)
      throws Exception {
    List<String> options = new ArrayList<>(cluster.clientOptions());
    options.add("-Dmapreduce.task.io.sort.mb=1");
    options.addAll(moreOptions);
    topProducts(options, reducers, "/orders", output);
    assertThat(rows(cluster.files(), output, reducers)).isEqualTo(localRows);

    Counters counters = cluster.countersOfLastJob();
    assertThat(counters.findCounter(SORTER, "MAP_TASKS").getValue()).isEqualTo(MAPS);
    assertThat(counters.findCounter(SORTER, "REDUCE_TASKS").getValue()).isEqualTo(reducers);
    assertThat(counters.findCounter(TaskCounter.SPILLED_RECORDS).getValue())
        .as("spilled records, which exceed twice the rows only if the maps spilled repeatedly")
        .isGreaterThan(2 * counters.findCounter(TaskCounter.MAP_OUTPUT_RECORDS).getValue());
    return counters;
  }

  private static void topProducts(List<String> options, int reducers, String input, String output)
      throws IOException, InterruptedException {
    String[] arguments = {
      "top-products", "--sorted", "--top=" + TOP, "--reducers=" + reducers, input, output
    };
    ExampleRun run = ExampleRun.of(scratch, options, arguments);
    assertThat(run.exitCode()).as(run.printed()).isZero();
  }

  /** Returns the rows of the part files, in name order. Each must have some. */
  private static List<String> rows(FileSystem files, String output, int reducers)
      throws IOException {
    FileStatus[] parts = files.globStatus(hadoopPath(output + "/part-*"));
    assertThat(parts).hasSize(reducers).allMatch(part -> part.getLen() > 0);
    List<String> rows = new ArrayList<>();
    for (FileStatus part : parts) {
      try (InputStream in = files.open(part.getPath())) {
        new String(in.readAllBytes(), UTF_8).lines().forEach(rows::add);
      }
    }
    return rows;
  }

  /** Writes a file for each map, and returns the right rows. */
  private static List<String> writeOrders(Path folder) throws IOException {
    Random random = new Random(1);
    SortedMap<String, List<Line>> orders = new TreeMap<>();
    for (int file = 0; file < MAPS; file++) {
      List<String> text = new ArrayList<>();
      for (int row = 0; row < ROWS_IN_A_FILE; row++) {
        Line line =
            new Line(
                "%06d".formatted(random.nextInt(ORDERS)),
                "product-" + file + "-" + row,
                BigDecimal.valueOf(random.nextInt(100_000), 2));
        orders.computeIfAbsent(line.order(), id -> new ArrayList<>()).add(line);
        text.add(line.text());
      }
      Files.write(folder.resolve(file + ".tsv"), text);
    }
    Comparator<Line> dearestFirst =
        Comparator.comparing(Line::price).reversed().thenComparing(Line::product);
    return orders.values().stream()
        .flatMap(lines -> lines.stream().sorted(dearestFirst).limit(TOP))
        .map(Line::text)
        .toList();
  }

  private static org.apache.hadoop.fs.Path hadoopPath(String path) {
    return new org.apache.hadoop.fs.Path(path);
  }
}
