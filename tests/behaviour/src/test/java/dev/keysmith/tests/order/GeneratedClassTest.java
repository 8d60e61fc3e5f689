package dev.keysmith.tests.order;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.definitions.Generated.readInto;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.GroupBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.hadoop.io.WritableComparator;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

@WritableBean
record Basket(List<String> items, @SortDesc BigDecimal price, @GroupBy String owner) {
  static final AtomicInteger EVALUATIONS = new AtomicInteger();

  @SortDesc
  int size() {
    EVALUATIONS.incrementAndGet();
    return items.size();
  }
}

class GeneratedClassTest {
  private static final Basket TEA = new Basket(List.of("tea"), new BigDecimal("2.50"), "ann");
  private static final Basket JAM = new Basket(List.of("jam"), BigDecimal.ONE, "bo");

  @WritableBean
  record Inner(int number) {}

  @Test
  void theClassItsConstructorsAndItsComparatorsArePublic() throws Exception {
    assertThat(BasketWritable.class).isPublic();
    assertThat(BasketWritable.class.getConstructor(Basket.class).newInstance(TEA).get())
        .isEqualTo(TEA);
    for (Class<?> type :
        List.of(
            BasketWritable.class,
            BasketWritable.SortComparator.class,
            BasketWritable.GroupComparator.class)) {
      assertThat(Modifier.isPublic(type.getModifiers())).isTrue();
      assertThat(type.getConstructor().newInstance()).isInstanceOf(type);
    }
  }

  @Test
  void aNestedBeanIsNamedAfterItsOuterClass() {
    assertThat(new GeneratedClassTest_InnerWritable(new Inner(7)).getNumber()).isEqualTo(7);
  }

  @Test
  void theSortComparatorIsRegistered() {
    assertThat(WritableComparator.get(BasketWritable.class))
        .isInstanceOf(BasketWritable.SortComparator.class);
  }

  @Test
  void aNewOneHoldsNothing() {
    assertHoldsNothing(new BasketWritable());
  }

  @Test
  void aFailedSetLeavesNothingAndTheNextOneWorks() {
    BasketWritable key = new BasketWritable(TEA);
    assertThatThrownBy(() -> key.set(new Basket(null, new BigDecimal("1.00"), "ann")))
        .isInstanceOf(NullPointerException.class);
    assertHoldsNothing(key);
    assertThat(bytesOf(key.set(JAM))).isEqualTo(bytesOf(new BasketWritable(JAM)));
    assertThatThrownBy(() -> key.set(null)).hasMessageContaining("null bean");
    assertHoldsNothing(key);
  }

  @Test
  void aFailedReadLeavesNothing() {
    BasketWritable key = new BasketWritable(TEA);
    assertThatThrownBy(() -> readInto(key, Arrays.copyOf(bytesOf(new BasketWritable(JAM)), 9)))
        .isInstanceOf(IOException.class);
    assertHoldsNothing(key);
  }

  @Test
  void setTakesASnapshotAndReturnsThis() {
    List<String> items = new ArrayList<>(TEA.items());
    BasketWritable key = new BasketWritable();
    assertThat(key.set(new Basket(items, TEA.price(), TEA.owner()))).isSameAs(key);
    items.clear();
    assertThat(key.get()).isEqualTo(TEA);
  }

  @Test
  void getReturnsANewBeanThatIsSafeToKeepAndToChange() throws IOException {
    BasketWritable key = new BasketWritable(TEA);
    Basket kept = key.get();
    key.get().items().add("milk");
    assertThat(key.get()).isEqualTo(TEA).isNotSameAs(kept);
    readInto(key, bytesOf(new BasketWritable(JAM)));
    assertThat(kept).isEqualTo(TEA);
  }

  @Test
  void onlyImmutablePropertiesHaveGetters() {
    BasketWritable key = new BasketWritable(TEA);
    assertThat(key.getOwner()).isEqualTo("ann");
    assertThat(key.getPrice()).isEqualTo("2.50");
    assertThat(BasketWritable.class.getMethods())
        .extracting(Method::getName)
        .doesNotContain("getItems", "getSize");
  }

  @Test
  void aComputedKeyIsEvaluatedOnceInSet() throws IOException {
    // The first beans that get decodes are stored again, to check their accessors.
    for (int i = 0; i < 32; i++) {
      assertThat(new BasketWritable(TEA).get()).isEqualTo(TEA);
    }
    int before = Basket.EVALUATIONS.get();
    BasketWritable key = new BasketWritable(TEA);
    assertThat(readInto(new BasketWritable(), bytesOf(key)))
        .isEqualByComparingTo(key.copy())
        .hasSameHashCodeAs(key)
        .returns(TEA, BasketWritable::get);
    assertThat(Basket.EVALUATIONS).hasValue(before + 1);
  }

  @Test
  void aCopyIsIndependent() throws IOException {
    BasketWritable key = new BasketWritable(TEA);
    BasketWritable copy = key.copy();
    key.set(JAM);
    assertThat(copy.get()).isEqualTo(TEA);
    readInto(key.copy(), bytesOf(copy));
    assertThat(key.get()).isEqualTo(JAM);
  }

  @Test
  void itEqualsNoOtherClassNotEvenOneWithTheSameBytes() {
    Object key = new GeneratedClassTest_InnerWritable(new Inner(7));
    assertThat(key).isNotEqualTo(new GeneratedClassTest_TwinWritable(new Twin(7)));
    assertThat(key.equals(null)).isFalse();
  }

  @WritableBean
  record Twin(int number) {}

  @Test
  void itIsSerializableThoughTheBeanIsNot() {
    BasketWritable back = SerializationUtils.roundtrip(new BasketWritable(TEA));
    assertThat(back.get()).isEqualTo(TEA);
    assertThat(back.set(JAM).get()).isEqualTo(JAM);
    assertHoldsNothing(SerializationUtils.roundtrip(new BasketWritable()));
  }

  @Test
  void toStringIsOneEscapedLineInDeclarationOrder() {
    assertThat(new BasketWritable(new Basket(List.of("a\tb"), new BigDecimal("1E+3"), "\\N\r\n")))
        .hasToString("[a\\tb]\t1000\t\\\\N\\r\\n");
    assertThat(new BasketWritable(new Basket(List.of(), new BigDecimal("1E-9"), null)))
        .hasToString("[]\t0.000000001\t\\N");
  }

  private static void assertHoldsNothing(BasketWritable empty) {
    BasketWritable full = new BasketWritable(TEA);
    assertThat(empty.toString()).contains("holds nothing");
    List<ThrowingCallable> uses =
        List.of(
            empty::get,
            empty::getOwner,
            empty::copy,
            () -> assertThat(empty.hashCode()).isZero(),
            () -> bytesOf(empty),
            () -> assertThat(empty.compareTo(full)).isZero(),
            () -> assertThat(full.compareTo(empty)).isZero(),
            () -> new BasketWritable.SortComparator().compare(full, empty),
            () -> new BasketWritable.GroupComparator().compare(empty, full));
    for (ThrowingCallable use : uses) {
      assertThatIllegalStateException()
          .isThrownBy(use)
          .withMessageContaining("BasketWritable holds nothing");
    }
  }
}
