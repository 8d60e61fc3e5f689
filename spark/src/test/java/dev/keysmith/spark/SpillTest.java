package dev.keysmith.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.spark.Sales.Shape;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function0;
import org.apache.spark.memory.MemoryConsumer;
import org.apache.spark.memory.MemoryMode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sorting with 4 MiB. After every test no spill file is left, and Spark has seen no leak. */
class SpillTest {
  private static final int MEGABYTES = 4;
  private static final Sales FIT = new Sales(10_000);
  private static final Sales TOO_MANY = new Sales(40_000);

  private static final AtomicInteger filesSeen = new AtomicInteger();
  private static final CountDownLatch reading = new CountDownLatch(1);
  private static final CompletableFuture<Throwable> killedBy = new CompletableFuture<>();

  @TempDir static Path folder;
  private static JavaSparkContext spark;

  /** Another user of the task's memory, as a join or a sort of Spark's would be. */
  private static final class Rival extends MemoryConsumer {
    Rival() {
      super(TaskContext.get().taskMemoryManager(), 1, MemoryMode.ON_HEAP);
    }

    /** Asks for all there is, gives it back, and returns how much that was. */
    long takeAll() {
      long got = acquireMemory(MEGABYTES << 20);
      freeMemory(got);
      return got;
    }

    @Override
    public long spill(long size, MemoryConsumer trigger) {
      return 0;
    }
  }

  @BeforeAll
  static void start() {
    spark = LocalSpark.start(LocalSpark.withMemory(folder, MEGABYTES));
  }

  @AfterAll
  static void stop() {
    spark.close();
  }

  @AfterEach
  void noFileIsLeft() {
    assertThat(LocalSpark.spillFiles(folder)).isEmpty();
    filesSeen.set(0);
  }

  private static JavaRDD<Sale> sorted(Sales sales) {
    return KeysmithSpark.shuffle(sales.in(spark), SaleWritable.class).partitions(1).rows();
  }

  /** A task computes the first of two zipped RDDs first, so zip this with the sorted rows. */
  private static <T> JavaRDD<T> beforeTheSort(Function0<T> work) {
    return spark
        .parallelize(List.of(0), 1)
        .mapPartitions(unused -> List.of(work.call()).iterator());
  }

  private static void countFiles() {
    filesSeen.set(LocalSpark.spillFiles(folder).size());
  }

  @Test
  void takeDeletesTheFiles() {
    JavaRDD<String> lines =
        sorted(TOO_MANY)
            .map(
                sale -> {
                  countFiles();
                  return sale.line();
                });
    assertThat(lines.take(1)).isEqualTo(Oracle.sortedLines(TOO_MANY.all()).subList(0, 1));
    assertThat(filesSeen).hasPositiveValue();
  }

  @Test
  void aFailureDeletesTheFiles() {
    JavaRDD<String> failing =
        sorted(TOO_MANY)
            .map(
                sale -> {
                  countFiles();
                  throw new IOException("no printer");
                });
    assertThatThrownBy(failing::count).hasMessageContaining("no printer");
    assertThat(filesSeen).hasPositiveValue();
  }

  @Test
  void aKilledTaskStopsReadingAndDeletesTheFiles() throws Exception {
    // Listeners run last to first, so one that is added before the sort follows its clean-up.
    JavaRDD<CompletableFuture<Throwable>> outcomes =
        beforeTheSort(
            () -> {
              CompletableFuture<Throwable> outcome = new CompletableFuture<>();
              TaskContext.get()
                  .addTaskCompletionListener(
                      new OnTaskEnd(() -> killedBy.complete(outcome.getNow(null))));
              return outcome;
            });
    JavaFutureAction<Void> job =
        outcomes
            .zipPartitions(
                sorted(TOO_MANY),
                (outcome, rows) -> {
                  rows.next();
                  countFiles();
                  reading.countDown();
                  while (!TaskContext.get().isInterrupted()) {
                    Thread.sleep(1);
                  }
                  try {
                    rows.forEachRemaining(row -> {});
                  } catch (TaskKilledException e) {
                    outcome.next().complete(e);
                  }
                  return Collections.emptyIterator();
                })
            .foreachAsync(nothing -> {});
    assertThat(reading.await(1, TimeUnit.MINUTES)).isTrue();
    job.cancel(true);
    assertThat(killedBy.get(1, TimeUnit.MINUTES)).isInstanceOf(TaskKilledException.class);
    assertThat(filesSeen).hasPositiveValue();
  }

  @Test
  void rowsThatAreBeingReadMakeWayForAnotherConsumer() {
    JavaRDD<String> lines =
        sorted(FIT)
            .mapPartitions(
                rows -> {
                  List<String> read = new ArrayList<>();
                  while (read.size() < 1000) {
                    read.add(rows.next().line());
                  }
                  assertThat(LocalSpark.bytesSpilled()).isZero();
                  assertThat(LocalSpark.memoryHeld()).isGreaterThan(1 << 20);
                  assertThat(new Rival().takeAll()).isGreaterThan(3 << 20);
                  assertThat(LocalSpark.memoryHeld()).isZero();
                  assertThat(TaskContext.get().taskMetrics().memoryBytesSpilled())
                      .isGreaterThan(1 << 20);
                  rows.forEachRemaining(sale -> read.add(sale.line()));
                  return read.iterator();
                });
    Partitions.assertSame(lines.collect(), Oracle.sortedLines(FIT.all()));
  }

  @Test
  void rowsThatHaveAllBeenBufferedNeedNoFile() {
    Sales few = new Sales(20);
    JavaRDD<String> lines =
        sorted(few)
            .map(
                sale -> {
                  assertThat(new Rival().takeAll()).isPositive();
                  assertThat(LocalSpark.memoryHeld() + LocalSpark.bytesSpilled()).isZero();
                  return sale.line();
                });
    Partitions.assertSame(lines.collect(), Oracle.sortedLines(few.all()));
  }

  @Test
  void anotherThreadMayAskForTheMemoryAtAnyMoment() {
    JavaRDD<String> lines =
        sorted(TOO_MANY)
            .mapPartitions(
                rows -> {
                  Rival rival = new Rival();
                  AtomicBoolean done = new AtomicBoolean();
                  CompletableFuture<Void> asking =
                      CompletableFuture.runAsync(
                          () -> {
                            while (!done.get()) {
                              rival.takeAll();
                            }
                          });
                  List<String> read = new ArrayList<>();
                  try {
                    rows.forEachRemaining(sale -> read.add(sale.line()));
                  } finally {
                    done.set(true);
                    asking.join();
                  }
                  return read.iterator();
                });
    Partitions.assertSame(lines.collect(), Oracle.sortedLines(TOO_MANY.all()));
  }

  @Test
  void aTaskThatIsGrantedNothingMergesTwoFilesAtATime() {
    JavaRDD<Rival> rivals =
        beforeTheSort(
            () -> {
              Rival rival = new Rival();
              assertThat(rival.acquireMemory((2 * MEGABYTES) << 20)).isPositive();
              return rival;
            });
    JavaRDD<String> lines =
        rivals.zipPartitions(
            sorted(FIT),
            (only, rows) -> {
              countFiles();
              List<String> read = new ArrayList<>();
              rows.forEachRemaining(sale -> read.add(sale.line()));
              Rival rival = only.next();
              rival.freeMemory(rival.getUsed());
              return read.iterator();
            });
    Partitions.assertSame(lines.collect(), Oracle.sortedLines(FIT.all()));
    assertThat(filesSeen).hasValue(2);
  }

  @Test
  void aFunctionThatSwallowsAFailureGetsNoMoreRows() {
    JavaRDD<Object> careless =
        KeysmithSpark.shuffle(TOO_MANY.in(spark), SaleWritable.class)
            .partitions(1)
            .flatMapGroups(
                group -> {
                  if (filesSeen.get() == 0) {
                    countFiles();
                    cutInHalf(LocalSpark.spillFiles(folder).get(0));
                  }
                  try {
                    group.forEachRemaining(sale -> {});
                  } catch (RuntimeException swallowed) {
                    // As a careless function might.
                  }
                  return Collections.emptyIterator();
                });
    assertThatThrownBy(careless::count)
        .hasMessageContainingAll("Reading the sorted rows failed", "cut short");
  }

  @Test
  void aTaskThatSwallowsAFailureDoesNotSucceed() {
    JavaRDD<Object> careless =
        sorted(TOO_MANY)
            .mapPartitions(
                rows -> {
                  cutInHalf(LocalSpark.spillFiles(folder).get(0));
                  assertThatThrownBy(() -> rows.forEachRemaining(sale -> {}));
                  return Collections.emptyIterator();
                });
    assertThatThrownBy(careless::count)
        .hasMessageContainingAll("Reading the sorted rows failed", "cut short");
  }

  private static void cutInHalf(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.truncate(Files.size(file) / 2);
    }
  }

  /** A partition's share of the packer's memory is then smaller than many of the rows. */
  @Tag("slow")
  @Test
  void thereMayBeVeryManyPartitions() {
    JavaRDD<Sale> rows =
        KeysmithSpark.shuffle(FIT.in(spark), SaleWritable.class)
            .partitions(2000)
            .totalOrder()
            .rows();
    Partitions.assertSame(
        rows.map(Sale::line).coalesce(1).collect(), Oracle.sortedLines(FIT.all()));
  }

  @Test
  void oneTaskMayReadSeveralPartitionsAndFeedAnotherShuffle() {
    Sales sales = new Sales(Shape.SKEWED, 9, 40_000, 2);
    JavaRDD<Sale> first =
        KeysmithSpark.shuffle(sales.in(spark), SaleWritable.class).partitions(6).rows();
    JavaRDD<Sale> second =
        KeysmithSpark.shuffle(first.coalesce(1), SaleWritable.class)
            .top(50_000)
            .partitions(3)
            .totalOrder()
            .rows();
    JavaRDD<String> lines =
        second
            .coalesce(1)
            .mapPartitions(
                rows -> {
                  List<String> read = new ArrayList<>();
                  rows.forEachRemaining(sale -> read.add(sale.line()));
                  assertThat(LocalSpark.bytesSpilled()).isPositive();
                  assertThat(LocalSpark.memoryHeld()).isZero();
                  assertThat(LocalSpark.spillFiles(folder)).isEmpty();
                  return read.iterator();
                });
    Partitions.assertSame(lines.collect(), Oracle.sortedLines(sales.all()));
  }
}
