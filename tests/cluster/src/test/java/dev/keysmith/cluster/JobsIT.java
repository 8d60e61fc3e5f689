package dev.keysmith.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

/** The jobs share a class because they share a cluster, which is slow to start. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class JobsIT {
  private static final int MAPS = 3;
  private static final int REDUCERS = 3;
  private static final int TOP = 2;
  private static final String SORTER = "dev.keysmith.sort.SorterCounter";

  @TempDir static Path scratch;
  private static MiniCluster cluster;
  private static Orders orders;
  private static List<String> localRows;

  @BeforeAll
  static void start() throws Exception {
    assertThat(ClassLoader.getSystemResource("dev/keysmith/hadoop/Keysmith.class"))
        .as("Keysmith on the class path, which the containers inherit")
        .isNull();
    Path input = Files.createDirectory(scratch.resolve("orders"));
    orders = new Orders(input, MAPS);

    String output = scratch.resolve("local").toString();
    topProducts(List.of(), REDUCERS, input.toString(), output);
    localRows = rows(FileSystem.getLocal(new Configuration()), output, REDUCERS);
    assertThat(localRows).isEqualTo(orders.topProducts(TOP));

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
  void aggregatesAreExactThroughTheSorterInTotalOrder() throws Exception {
    example(
        smallBuffer(), "order-totals", "--sorted", "--reducers=" + REDUCERS, "/orders", "/totals");

    assertThat(rows(cluster.files(), "/totals", REDUCERS)).isEqualTo(orders.totals());
    assertSorterRan(cluster.countersOfLastJob(), MAPS, REDUCERS);
  }

  @Test
  void aggregatesAreExactUnderHadoopsSort() throws Exception {
    List<String> options = smallBuffer();
    options.add("-Dkeysmith.sorter.enabled=false");
    example(options, "order-totals", "--reducers=2", "/orders", "/sorter-off");

    assertThat(rows(cluster.files(), "/sorter-off", 2).stream().sorted().toList())
        .isEqualTo(orders.totals());
    assertSorterRan(cluster.countersOfLastJob(), 0, 0);
  }

  @Test
  void useSorterSortsHadoopsOwnKey() throws Exception {
    Configuration conf = cluster.clientSettings();
    conf.setInt("mapreduce.task.io.sort.mb", 1);
    assertThat(WordCount.run(conf, 1, "/orders", "/words")).isTrue();

    assertThat(rows(cluster.files(), "/words", 1)).isEqualTo(orders.wordCounts());
    assertSorterRan(cluster.countersOfLastJob(), MAPS, 1);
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
    List<String> options = smallBuffer();
    options.addAll(moreOptions);
    topProducts(options, reducers, "/orders", output);
    assertThat(rows(cluster.files(), output, reducers)).isEqualTo(localRows);

    Counters counters = cluster.countersOfLastJob();
    assertSorterRan(counters, MAPS, reducers);
    assertThat(counters.findCounter(TaskCounter.SPILLED_RECORDS).getValue())
        .as("spilled records, which exceed twice the rows only if the maps spilled repeatedly")
        .isGreaterThan(2 * counters.findCounter(TaskCounter.MAP_OUTPUT_RECORDS).getValue());
    return counters;
  }

  /** Options for a job on the cluster whose maps spill. */
  private static List<String> smallBuffer() {
    List<String> options = new ArrayList<>(cluster.clientOptions());
    options.add("-Dmapreduce.task.io.sort.mb=1");
    return options;
  }

  private static void assertSorterRan(Counters counters, int maps, int reducers) {
    assertThat(counters.findCounter(SORTER, "MAP_TASKS").getValue()).isEqualTo(maps);
    assertThat(counters.findCounter(SORTER, "REDUCE_TASKS").getValue()).isEqualTo(reducers);
  }

  private static void topProducts(List<String> options, int reducers, String input, String output)
      throws IOException, InterruptedException {
    example(
        options,
        "top-products",
        "--sorted",
        "--top=" + TOP,
        "--reducers=" + reducers,
        input,
        output);
  }

  private static void example(List<String> options, String... arguments)
      throws IOException, InterruptedException {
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

  private static org.apache.hadoop.fs.Path hadoopPath(String path) {
    return new org.apache.hadoop.fs.Path(path);
  }
}
