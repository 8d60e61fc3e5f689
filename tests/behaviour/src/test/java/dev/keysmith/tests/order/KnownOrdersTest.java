package dev.keysmith.tests.order;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.definitions.Generated.compareRaw;
import static dev.keysmith.tests.definitions.Generated.readInto;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.GroupBy;
import dev.keysmith.IgnoreCase;
import dev.keysmith.Nulls;
import dev.keysmith.SortAsc;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.tests.definitions.Generated;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

@WritableBean
@SuppressWarnings("ArrayRecordComponent") // Only the Writable is compared.
record Blob(@SortDesc byte[] bytes, int after) {}

@WritableBean
record Series(@SortDesc List<Integer> numbers, int after) {}

@WritableBean
record Amount(@SortAsc BigDecimal value) {}

@WritableBean
record Visit(@GroupBy String page, @SortDesc int time) {}

@WritableBean
record Draft(@SortDesc @Nulls(Nulls.Position.FIRST) Integer revision) {}

@WritableBean
record City(@GroupBy @IgnoreCase String name) {}

@WritableBean
record Word(Text text) {}

@WritableBean
record Counts(Map<String, Integer> byName) {}

@WritableBean
record Prices(Set<BigDecimal> all) {}

/** Cases that hand-written keys and other order-preserving formats have got wrong. */
class KnownOrdersTest {
  @Test
  void aDescendingByteArrayComesBeforeItsPrefix() {
    assertAscending(
        bytes -> new BlobWritable(new Blob(bytes, -bytes.length)),
        List.of(new byte[] {1, 1}, new byte[] {1, 0, 0}, new byte[] {1}, new byte[] {}));
  }

  @Test
  void aDescendingListComesBeforeItsPrefix() {
    assertAscending(
        (List<Integer> numbers) -> new SeriesWritable(new Series(numbers, numbers.size())),
        List.of(List.of(1, 1), List.of(1, 0, 0), List.of(1), List.of()));
  }

  @Test
  void equalSetsAreEqualKeysWhenOnlyScalesTellTheirElementsApart() {
    BigDecimal coarse = new BigDecimal("1.0");
    BigDecimal fine = new BigDecimal("1.00");
    assertThat(new PricesWritable(new Prices(new LinkedHashSet<>(List.of(coarse, fine)))))
        .isEqualTo(new PricesWritable(new Prices(new LinkedHashSet<>(List.of(fine, coarse)))));
  }

  @Test
  void twoNullsAreNotThree() {
    List<List<Integer>> lists = List.of(Collections.nCopies(3, null), Collections.nCopies(2, null));
    assertAscending(numbers -> new SeriesWritable(new Series(numbers, 0)), lists);
    assertThat(lists)
        .allMatch(list -> new SeriesWritable(new Series(list, 0)).get().numbers().equals(list));
  }

  @Test
  void decimalsSortByValueExactly() {
    String digits = "123456789".repeat(4) + "123";
    assertAscending(
        text -> new AmountWritable(new Amount(new BigDecimal(text))),
        List.of(
            "-" + digits + 2, "-" + digits + 1, "-1.00", "1.00", "100.00", digits + 1, digits + 2));
  }

  @Test
  void nullIsAGroupOfItsOwn() {
    List<Visit> visits = List.of(new Visit(null, 3), new Visit(null, 1), new Visit("", 5));
    assertAscending(VisitWritable::new, visits);
    assertThat(groupSizes(visits.stream().map(VisitWritable::new).toList())).containsExactly(2, 1);
  }

  @Test
  void nullsFirstHoldsWhenDescending() {
    assertAscending(
        revision -> new DraftWritable(new Draft(revision)),
        Arrays.asList(null, Integer.MAX_VALUE, 0, Integer.MIN_VALUE));
  }

  @Test
  void spellingsAreOneGroupAndOnePartition() {
    assertOneCity("OSLO", "Oslo", "oslo");
  }

  @Test
  void caseFoldsTheSameUnderATurkishLocale() {
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      assertOneCity("LIMA", "lima");
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void aTextThatHeldALongerWordIsLikeAFreshOne() {
    Text reused = new Text("caterpillar");
    reused.set(new Text("cat"));
    assertThat(reused.getBytes().length).isGreaterThan(3);
    assertThat(new WordWritable(new Word(reused)))
        .isEqualTo(new WordWritable(new Word(new Text("cat"))))
        .hasSameHashCodeAs(new WordWritable(new Word(new Text("cat"))));
  }

  @Test
  void mapsReadIntoOneObjectDoNotPileUp() throws IOException {
    CountsWritable reused = new CountsWritable();
    for (Map<String, Integer> map :
        Arrays.<Map<String, Integer>>asList(Map.of("p", 1), Map.of("q", 2), Map.of(), null)) {
      readInto(reused, bytesOf(new CountsWritable(new Counts(map))));
      assertThat(reused.get().byName()).isEqualTo(map);
    }
  }

  private static void assertOneCity(String... spellings) {
    assertAscending(name -> new CityWritable(new City(name)), List.of(spellings));
    List<CityWritable> keys = Stream.of(spellings).map(City::new).map(CityWritable::new).toList();
    assertThat(groupSizes(keys)).containsExactly(spellings.length);
    assertThat(keys.stream().map(CityWritable::hashCode).distinct()).hasSize(1);
    assertThat(keys).map(CityWritable::getName).containsExactly(spellings);
  }

  private static <V> void assertAscending(Function<V, BeanWritable<?>> toKey, List<V> values) {
    for (int i = 1; i < values.size(); i++) {
      BeanWritable<?> earlier = toKey.apply(values.get(i - 1));
      BeanWritable<?> later = toKey.apply(values.get(i));
      Generated generated = Generated.of(earlier.getClass());
      assertThat(generated.sort().compare(earlier, later))
          .as("%s, %s", earlier, later)
          .isNegative();
      assertThat(compareRaw(generated.sort(), bytesOf(later), bytesOf(earlier))).isPositive();
    }
  }

  private static List<Integer> groupSizes(List<? extends BeanWritable<?>> sorted) {
    Generated generated = Generated.of(sorted.get(0).getClass());
    List<Integer> sizes = new ArrayList<>();
    for (int start = 0, i = 1; i <= sorted.size(); i++) {
      if (i == sorted.size()
          || compareRaw(generated.group(), bytesOf(sorted.get(start)), bytesOf(sorted.get(i)))
              != 0) {
        sizes.add(i - start);
        start = i;
      }
    }
    return sizes;
  }
}
