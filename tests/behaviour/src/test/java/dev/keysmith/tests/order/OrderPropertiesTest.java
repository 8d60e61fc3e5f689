package dev.keysmith.tests.order;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.definitions.Generated.compareRaw;
import static dev.keysmith.tests.definitions.Generated.readInto;
import static java.lang.Integer.signum;
import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;
import static java.util.Comparator.nullsLast;
import static java.util.Comparator.reverseOrder;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.keysmith.GroupBy;
import dev.keysmith.SortAsc;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import org.apache.hadoop.io.WritableComparator;

@WritableBean
record Sale(
    long serial,
    @SortDesc double score,
    @GroupBy String shop,
    @SortAsc BigDecimal price,
    @SortDesc String label,
    Float weight,
    int count) {}

/** Holds everything that compares a key to a {@link Comparator} written from its annotations. */
class OrderPropertiesTest {
  private static final Comparator<Sale> GROUPS = comparing(Sale::shop, nullsFirst(naturalOrder()));
  private static final Comparator<Sale> ORDER =
      GROUPS
          .thenComparing(Sale::score, reverseOrder())
          .thenComparing(Sale::price, nullsFirst(naturalOrder()))
          .thenComparing(Sale::label, nullsLast(reverseOrder()))
          .thenComparingLong(Sale::serial)
          .thenComparing(Sale::weight, nullsFirst(naturalOrder()))
          .thenComparingInt(Sale::count)
          .thenComparing(Sale::price, nullsFirst(comparing(BigDecimal::scale)));

  private static final WritableComparator SORT = new SaleWritable.SortComparator();
  private static final WritableComparator GROUP = new SaleWritable.GroupComparator();

  @Property(seed = "1", tries = 200)
  void objectsCompareAsTheOracleDoes(@ForAll("sales") List<Sale> sales) {
    List<SaleWritable> keys = sales.stream().map(SaleWritable::new).toList();
    int[] hashes = keys.stream().mapToInt(SaleWritable::hashCode).toArray();
    for (int i = 0; i < sales.size(); i++) {
      for (int j = 0; j < sales.size(); j++) {
        SaleWritable a = keys.get(i);
        SaleWritable b = keys.get(j);
        int order = signum(ORDER.compare(sales.get(i), sales.get(j)));
        int group = signum(GROUPS.compare(sales.get(i), sales.get(j)));
        assertEquals(order, signum(a.compareTo(b)));
        assertEquals(order, signum(SORT.compare(a, b)));
        assertEquals(group, signum(GROUP.compare(a, b)));
        assertEquals(sales.get(i).equals(sales.get(j)), a.equals(b));
        assertEquals(group == 0, hashes[i] == hashes[j]);
      }
    }
  }

  @Property(seed = "2", tries = 200)
  void bytesCompareAsTheOracleDoesAtAnyOffset(
      @ForAll("sales") List<Sale> sales,
      @ForAll @IntRange(max = 17) int before,
      @ForAll @IntRange(max = 9) int after,
      @ForAll byte filler) {
    List<byte[]> records = recordsOf(sales);
    for (int i = 0; i < sales.size(); i++) {
      int length = records.get(i).length;
      byte[] buffer = new byte[before + length + after];
      Arrays.fill(buffer, filler);
      System.arraycopy(records.get(i), 0, buffer, before, length);
      for (int j = 0; j < sales.size(); j++) {
        byte[] other = records.get(j);
        int order = signum(ORDER.compare(sales.get(i), sales.get(j)));
        int group = signum(GROUPS.compare(sales.get(i), sales.get(j)));
        assertEquals(order, signum(SORT.compare(buffer, before, length, other, 0, other.length)));
        assertEquals(-order, signum(SORT.compare(other, 0, other.length, buffer, before, length)));
        assertEquals(group, signum(GROUP.compare(buffer, before, length, other, 0, other.length)));
        assertEquals(-group, signum(GROUP.compare(other, 0, other.length, buffer, before, length)));
      }
    }
  }

  @Property(seed = "3", tries = 200)
  void aReusedObjectKeepsNothingOfItsLastRecord(@ForAll("sales") List<Sale> sales)
      throws IOException {
    SaleWritable reused = new SaleWritable();
    for (int i = 0; i < sales.size(); i++) {
      SaleWritable fresh = new SaleWritable(sales.get(i));
      if (i % 3 == 0) {
        reused.set(sales.get(i));
      } else {
        readInto(reused, bytesOf(fresh));
      }
      assertEquals(sales.get(i), reused.get());
      assertEquals(fresh, reused);
      assertEquals(fresh.hashCode(), reused.hashCode());
      assertArrayEquals(bytesOf(fresh), bytesOf(reused));
    }
  }

  @Property(seed = "4", tries = 10)
  void manyThreadsShareTheRegisteredComparator(@ForAll("sales") List<Sale> sales) throws Exception {
    List<Sale> many = Collections.nCopies(10, sales).stream().flatMap(List::stream).toList();
    List<byte[]> records = recordsOf(many);
    byte[][] expected = recordsOf(many.stream().sorted(ORDER).toList()).toArray(byte[][]::new);
    WritableComparator shared = WritableComparator.get(SaleWritable.class);
    Callable<byte[][]> sort =
        () -> records.stream().sorted((a, b) -> compareRaw(shared, a, b)).toArray(byte[][]::new);
    ExecutorService threads = Executors.newFixedThreadPool(8);
    try {
      for (Future<byte[][]> sorted : threads.invokeAll(Collections.nCopies(16, sort))) {
        assertArrayEquals(expected, sorted.get());
      }
    } finally {
      threads.shutdown();
    }
  }

  private static List<byte[]> recordsOf(List<Sale> sales) {
    return sales.stream().map(sale -> bytesOf(new SaleWritable(sale))).toList();
  }

  /** Two sales and their blends, so that each property gets to decide a pair. */
  @Provide
  Arbitrary<List<Sale>> sales() {
    Arbitrary<Double> doubles =
        Arbitraries.oneOf(
            Arbitraries.longs().map(Double::longBitsToDouble),
            Arbitraries.of(Double.NaN, -0.0, 0.0, Double.NEGATIVE_INFINITY, Double.MAX_VALUE));
    Arbitrary<BigDecimal> decimals =
        Combinators.combine(Arbitraries.bigIntegers(), Arbitraries.integers().between(-300, 300))
            .as(BigDecimal::new);
    Arbitrary<Sale> sale =
        Combinators.combine(
                Arbitraries.longs(),
                doubles,
                strings(),
                decimals.injectNull(0.1),
                strings(),
                doubles.map(Double::floatValue).injectNull(0.1),
                Arbitraries.integers())
            .as(Sale::new);
    return Combinators.combine(sale, sale).as(OrderPropertiesTest::blends);
  }

  private static Arbitrary<String> strings() {
    Arbitrary<String> prefix =
        Arbitraries.frequency(
                Tuple.of(40, ""), Tuple.of(1, "é".repeat(66_000)), Tuple.of(9, "p".repeat(230)))
            .withoutEdgeCases();
    Arbitrary<Character> unit =
        Arbitraries.oneOf(
            Arbitraries.integers().between(0, 0xFFFF).map(code -> (char) code.intValue()),
            Arbitraries.of('\0', '\1', 'a', '\ud83d', '\ude00', '\uffff'));
    return Combinators.combine(prefix, unit.array(char[].class).ofMaxSize(9).map(String::new))
        .as(String::concat)
        .injectNull(0.1);
  }

  private static List<Sale> blends(Sale a, Sale b) {
    List<Sale> blends = new ArrayList<>(List.of(a, b));
    BigDecimal rescaled = a.price() == null ? null : a.price().setScale(a.price().scale() + 1);
    for (int changed = 0; changed < 10; changed++) {
      blends.add(
          new Sale(
              (changed == 0 ? b : a).serial(),
              (changed == 1 ? b : a).score(),
              changed == 2 ? a.shop() + b.shop() : a.shop(),
              changed == 3 ? rescaled : (changed == 4 ? b : a).price(),
              changed == 5 ? a.label() + '\0' : (changed == 6 ? b : a).label(),
              (changed == 7 ? b : a).weight(),
              (changed == 8 ? b : a).count()));
    }
    return blends;
  }
}
