package dev.keysmith.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.GroupBy;
import dev.keysmith.PartitionBy;
import dev.keysmith.SortAsc;
import dev.keysmith.WritableBean;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterators;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the calls take, give and refuse, under Spark's defaults. */
class CallsTest {
  @WritableBean
  record Visit(@GroupBy String page, @GroupBy @PartitionBy int site, @SortAsc int second) {}

  @WritableBean
  record Price(BigDecimal amount) {}

  @WritableBean(subtypes = {Circle.class, Square.class})
  interface Figure {}

  @WritableBean
  record Circle(int radius) implements Figure {}

  @WritableBean
  record Square(int side) implements Figure {}

  /** Reads its unit from the configuration. */
  public static class Length extends Configured implements Writable {
    String unit = "unread";

    @Override
    public void write(DataOutput out) {}

    @Override
    public void readFields(DataInput in) {
      unit = getConf().get("length.unit");
    }
  }

  @WritableBean
  record Measured(@GroupBy int id, Length length) {}

  @WritableBean
  record Unordered(Length length) {}

  private static final Sales SALES = new Sales(400);
  private static final AtomicInteger beansRead = new AtomicInteger();
  private static JavaSparkContext spark;

  @BeforeAll
  static void start(@TempDir Path folder) {
    spark = LocalSpark.start(LocalSpark.defaults(folder));
  }

  @AfterAll
  static void stop() {
    spark.close();
  }

  private static KeysmithShuffle<Sale> sales() {
    return KeysmithSpark.shuffle(SALES.in(spark), SaleWritable.class);
  }

  private static JavaRDD<Integer> numbers(int count) {
    return spark.parallelize(IntStream.range(0, count).boxed().toList(), 2);
  }

  private static <T> Stream<T> lazily(Iterator<T> rows) {
    return StreamSupport.stream(Spliterators.spliteratorUnknownSize(rows, 0), false);
  }

  @Test
  void onlyTheSampleOfTotalOrderRunsBeforeAnAction() {
    beansRead.set(0);
    KeysmithShuffle<Sale> shuffle =
        KeysmithSpark.shuffle(
            SALES.in(spark).filter(sale -> beansRead.incrementAndGet() > 0), SaleWritable.class);
    JavaRDD<Sale> rows = shuffle.rows();
    shuffle.top(1).flatMapGroups(group -> group);
    shuffle.totalOrder().partitions(1).rows();
    assertThat(beansRead).hasValue(0);

    shuffle.totalOrder().rows();
    assertThat(beansRead).hasValue(400);
    assertThat(rows.count()).isEqualTo(400);
    assertThat(beansRead).hasValue(800);
  }

  @Test
  void aCallLeavesTheShuffleItWasMadeOnAsItWas() {
    KeysmithShuffle<Sale> all = sales();
    KeysmithShuffle<Sale> best = all.top(1).partitions(3);
    assertThat(all.rows().getNumPartitions()).isEqualTo(SALES.slices());
    assertThat(all.rows().count()).isEqualTo(400);
    assertThat(best.rows().count()).isEqualTo(Oracle.groups(SALES.all()).size());
  }

  @Test
  void anRddWithoutPartitionsGivesOneThatIsEmpty() {
    KeysmithShuffle<Sale> none = KeysmithSpark.shuffle(spark.<Sale>emptyRDD(), SaleWritable.class);
    assertThat(Partitions.of(none.rows().map(Sale::line)).lines()).containsExactly(List.of());
    assertThat(none.partitions(2).totalOrder().flatMapGroups(group -> group).count()).isZero();
  }

  @Test
  void aResultMayReadItsGroupLazily() {
    JavaRDD<String> lines =
        sales().flatMapGroups(group -> lazily(group).map(Sale::line).iterator());
    Partitions.of(lines).assertWholeGroupsOf(Oracle.sortedLines(SALES.all()));
  }

  @Test
  void aFunctionMayReadNothing() {
    assertThat(sales().flatMapGroups(group -> List.of(1).iterator()).count())
        .isEqualTo(Oracle.groups(SALES.all()).size());
  }

  @Test
  void aGroupThatIsReadTooLateIsRefused() {
    JavaRDD<Integer> late =
        sales()
            .flatMapGroups(group -> List.of(group).iterator())
            .glom()
            .map(groups -> groups.get(0).next().number());
    assertThatThrownBy(late::collect).hasMessageContaining("after flatMapGroups had moved on");
  }

  @Test
  void aFunctionsOwnFailureIsTheCause() {
    JavaRDD<Object> failing =
        sales()
            .flatMapGroups(
                group -> {
                  throw new IOException("no printer");
                });
    assertThatThrownBy(failing::count)
        .cause()
        .isExactlyInstanceOf(IOException.class)
        .hasMessage("no printer");
    assertThatThrownBy(sales().flatMapGroups(group -> null)::count)
        .hasMessageContaining("The function of flatMapGroups returned null");
  }

  @Test
  void aNullBeanIsRefused() {
    JavaRDD<Sale> nulls = numbers(1).map(number -> null);
    assertThatThrownBy(KeysmithSpark.shuffle(nulls, SaleWritable.class).rows()::count)
        .hasMessageContaining("a null in place of a bean of dev.keysmith.spark.Sale");
  }

  @Test
  @SuppressWarnings("unchecked") // As a caller with raw types might.
  void anRddOfWritablesIsRefused() {
    JavaRDD<Sale> writables = (JavaRDD<Sale>) (JavaRDD<?>) numbers(1).map(n -> new SaleWritable());
    assertThatThrownBy(KeysmithSpark.shuffle(writables, SaleWritable.class).rows()::count)
        .hasMessageContaining("SaleWritable in place of a bean of dev.keysmith.spark.Sale");
  }

  @Test
  void aSumThatOverflowsNamesItsProperty() {
    JavaRDD<Takings> huge = numbers(2).map(i -> new Takings("a", Long.MAX_VALUE, null, 0, 0, ""));
    assertThatThrownBy(KeysmithSpark.shuffle(huge, TakingsWritable.class).rows()::count)
        .hasMessageContaining("Takings.sales: the sum of a group overflows");
  }

  @Test
  void aTopAndAggregatesShuffleFewRows() {
    JavaRDD<Sale> sales = new Sales(Sales.Shape.SPARSE, 1, 10_000, 1).in(spark);
    long all = bytesShuffled(KeysmithSpark.shuffle(sales, SaleWritable.class));
    assertThat(bytesShuffled(KeysmithSpark.shuffle(sales, SaleWritable.class).top(2)))
        .isBetween(1L, all / 100);
    assertThat(bytesShuffled(KeysmithSpark.shuffle(sales.map(Takings::of), TakingsWritable.class)))
        .isBetween(1L, all / 100);
  }

  private static long bytesShuffled(KeysmithShuffle<?> shuffle) {
    return shuffle
        .rows()
        .glom()
        .map(rows -> TaskContext.get().taskMetrics().shuffleReadMetrics().totalBytesRead())
        .first();
  }

  @Test
  void whatCannotWorkIsRefusedByTheCall() {
    assertThatThrownBy(() -> sales().partitions(0))
        .hasMessageContaining("1 partition or more, not 0");
    assertThatThrownBy(() -> sales().topWithTies(0)).hasMessageContaining("1 row or more, not 0");
    assertThatThrownBy(() -> sales().flatMapGroups(null)).hasMessage("The function is null");
    assertThatThrownBy(
            () ->
                KeysmithSpark.shuffle(spark.<Price>emptyRDD(), CallsTest_PriceWritable.class)
                    .top(1))
        .hasMessageContaining("Price has no @GroupBy");
    assertThatThrownBy(
            () -> KeysmithSpark.shuffle(spark.<Takings>emptyRDD(), TakingsWritable.class).top(1))
        .hasMessageContaining("the @Sum, @Min and @Max of Takings leave only one");
    assertThatThrownBy(
            () ->
                KeysmithSpark.shuffle(
                    spark.<Unordered>emptyRDD(), CallsTest_UnorderedWritable.class))
        .hasMessageContaining("cannot be a key");
    assertThatThrownBy(
            () ->
                KeysmithSpark.shuffle(spark.<Visit>emptyRDD(), CallsTest_VisitWritable.class)
                    .totalOrder())
        .hasMessageContaining("no range keeps the @PartitionBy properties of Visit together");
  }

  @Test
  void rowsGoToThePartitionThatHadoopWouldChoose() {
    JavaRDD<Visit> visits = numbers(200).map(i -> new Visit("page" + i % 7, i % 5, i));
    List<List<String>> expected = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int page = 0; page < 7; page++) {
      for (int site = 0; site < 5; site++) {
        Writable key = new CallsTest_VisitWritable(new Visit("any", site, 0));
        int partition = new HashPartitioner<>().getPartition(key, NullWritable.get(), 3);
        expected.get(partition).add("page" + page + " " + site);
      }
    }
    JavaRDD<String> groups =
        KeysmithSpark.shuffle(visits, CallsTest_VisitWritable.class)
            .partitions(3)
            .flatMapGroups(
                group -> lazily(group).limit(1).map(v -> v.page() + " " + v.site()).iterator());
    assertThat(Partitions.of(groups).lines()).isEqualTo(expected);
  }

  @Test
  void withoutGroupByEqualRowsAreAGroup() {
    JavaRDD<Price> prices =
        spark
            .parallelize(List.of("2", "1.00", "1.0", "2"), 2)
            .map(text -> new Price(new BigDecimal(text)));
    JavaRDD<String> groups =
        KeysmithSpark.shuffle(prices, CallsTest_PriceWritable.class)
            .totalOrder()
            .flatMapGroups(
                group -> List.of(lazily(group).map(Price::amount).toList().toString()).iterator());
    assertThat(groups.collect()).containsExactly("[1.0, 1.00]", "[2, 2]");
  }

  @Test
  void subtypesKeepTheirClassAndOrder() {
    JavaRDD<Figure> figures = numbers(4).map(i -> i % 2 == 0 ? new Square(-i) : new Circle(-i));
    JavaRDD<Figure> rows =
        KeysmithSpark.shuffle(figures, CallsTest_FigureWritable.class).totalOrder().rows();
    assertThat(rows.map(Object::toString).collect())
        .containsExactly(
            "Circle[radius=-3]", "Circle[radius=-1]", "Square[side=-2]", "Square[side=0]");
  }

  @Test
  void aConfigurableWritableGetsSparksHadoopConfiguration() {
    spark.hadoopConfiguration().set("length.unit", "furlong");
    JavaRDD<Measured> measured = numbers(1).map(i -> new Measured(i, new Length()));
    JavaRDD<Measured> rows =
        KeysmithSpark.shuffle(measured, CallsTest_MeasuredWritable.class).rows();
    assertThat(rows.map(row -> row.length().unit).collect()).containsExactly("furlong");
  }

  @Test
  void theGeneratedComparatorsWorkInAClosure() {
    SaleWritable.GroupComparator grouping = new SaleWritable.GroupComparator();
    SaleWritable.SortComparator sorting = new SaleWritable.SortComparator();
    SaleWritable dear = new SaleWritable(new Sale(0, "a", BigDecimal.TEN, ""));
    JavaRDD<String> orders =
        numbers(1)
            .map(i -> new SaleWritable(new Sale(0, "a", BigDecimal.ONE, "")))
            .map(
                cheap ->
                    grouping.compare(dear, cheap)
                        + " "
                        + Integer.signum(sorting.compare(dear, cheap)));
    assertThat(orders.collect()).containsExactly("0 -1");
  }

  @Test
  void totalOrderSharesTheRowsOutEvenly() {
    JavaRDD<Price> sorted = numbers(60_000).map(i -> new Price(BigDecimal.valueOf((long) i * i)));
    JavaRDD<Price> rows =
        KeysmithSpark.shuffle(sorted, CallsTest_PriceWritable.class)
            .partitions(3)
            .totalOrder()
            .rows();
    assertThat(rows.glom().map(List::size).collect())
        .hasSize(3)
        .allSatisfy(size -> assertThat(size).isBetween(19_000, 21_000));
  }

  /** Kryo's buffer holds 64 MiB at most. */
  @Tag("slow")
  @Test
  void aRowMayBeVeryLarge() {
    JavaRDD<Sale> sales =
        numbers(3).map(i -> new Sale(-i, "a", BigDecimal.ONE, "x".repeat(i == 1 ? 70 << 20 : i)));
    JavaRDD<Sale> rows = KeysmithSpark.shuffle(sales, SaleWritable.class).partitions(201).rows();
    assertThat(rows.map(sale -> sale.note().length()).collect()).containsExactly(2, 70 << 20, 0);
  }
}
