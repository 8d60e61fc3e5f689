package dev.keysmith.tests.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.Adapter;
import dev.keysmith.Via;
import dev.keysmith.WritableBean;
import dev.keysmith.tests.definitions.Generated;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Timestamp;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MD5Hash;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@WritableBean
class Parcel {
  int weight;
}

@WritableBean(subtypes = Letter.class)
interface Mail {}

@WritableBean
class Letter implements Mail {}

@WritableBean
class Depot {
  Parcel parcel;
  List<Parcel> parcels;
  Mail mail;
  Date date;
  BigDecimal decimal;
  BigInteger integer;
  Text text;
  BytesWritable bytes;
  IntWritable count;
  MD5Hash foreign;
  SortedSet<String> set;
  SortedMap<String, String> map;
}

@WritableBean
class Labelled {
  final Text label;

  Labelled() {
    this(new Text(), 0);
  }

  Labelled(Text label, int unused) {
    this.label = label;
  }
}

@WritableBean
record Coded(@Via(Coded.NonZero.class) int code) {
  static class NonZero implements Adapter<Integer, String> {
    @Override
    public String store(Integer value) {
      return value == 0 ? null : value.toString();
    }

    @Override
    public Integer load(String stored) {
      return Integer.valueOf(stored);
    }
  }
}

/** What could not come back as it went in is refused by {@code set}. */
class NothingIsLostTest {
  static Stream<Consumer<Depot>> subclassInstances() {
    return Stream.of(
        depot -> depot.parcel = new Parcel() {},
        depot -> depot.parcels = List.of(new Parcel(), new Parcel() {}),
        depot -> depot.mail = new Mail() {},
        depot -> depot.mail = new Letter() {},
        depot -> depot.date = new Timestamp(1),
        depot -> depot.decimal = new BigDecimal(1) {},
        depot -> depot.integer = new BigInteger("1") {},
        depot -> depot.text = new Text() {},
        depot -> depot.bytes = new BytesWritable() {},
        depot -> depot.count = new IntWritable() {},
        depot -> depot.foreign = new MD5Hash() {});
  }

  @ParameterizedTest
  @MethodSource("subclassInstances")
  void aSubclassInAPropertyIsRefused(Consumer<Depot> change) {
    assertRefused(change, "what the subclass adds would be lost");
  }

  @Test
  void aSubclassOfTheBeanIsRefusedByName() {
    Parcel parcel = new Parcel() {};
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new ParcelWritable(parcel))
        .withMessageContainingAll(parcel.getClass().getName(), Parcel.class.getName());
    assertThatIllegalArgumentException().isThrownBy(() -> new MailWritable(new Letter() {}));
  }

  @Test
  void aSortedCollectionWithItsOwnComparatorIsRefused() {
    assertRefused(depot -> depot.set = new TreeSet<>(Comparator.reverseOrder()), "comparator");
    assertRefused(depot -> depot.map = new TreeMap<>(Comparator.reverseOrder()), "comparator");
  }

  @Test
  void aNullInAFinalWritableIsRefused() {
    assertThatThrownBy(() -> new LabelledWritable(new Labelled(null, 0)))
        .hasMessageContaining("Labelled.label");
  }

  @Test
  void anAdapterThatStoresNullIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new CodedWritable(new Coded(0)))
        .withMessageContaining("NonZero.store returned null");
  }

  @Test
  void aNullMarkerInAnAdaptedPrimitiveIsDamage() throws IOException {
    byte[] valid = Generated.bytesOf(new CodedWritable(new Coded(1)));
    byte[] record = {valid[0], valid[1], valid[2], 1, 1, 1};
    CodedWritable key = Generated.readInto(new CodedWritable(), record);
    assertThatThrownBy(key::get).isInstanceOf(UncheckedIOException.class);
    assertThatThrownBy(key::getCode).isInstanceOf(UncheckedIOException.class);
  }

  private static void assertRefused(Consumer<Depot> change, String reason) {
    Depot depot = new Depot();
    DepotWritable key = new DepotWritable(depot);
    change.accept(depot);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> key.set(depot))
        .withMessageContaining(reason);
    assertThat(key.toString()).contains("holds nothing");
  }
}
