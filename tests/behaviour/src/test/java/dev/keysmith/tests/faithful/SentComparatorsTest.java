package dev.keysmith.tests.faithful;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.keysmith.GroupBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Spark and Flink send a job's comparators to its tasks. */
class SentComparatorsTest {
  @WritableBean(name = "BidKey")
  record Bid(@GroupBy String lot, @SortDesc int amount) {}

  enum Transport {
    JAVA {
      @Override
      Object send(Object value) throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
          out.writeObject(value);
        }
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
      }
    },
    KRYO {
      @Override
      Object send(Object value) {
        Output out = new Output(64, -1);
        new Kryo().writeClassAndObject(out, value);
        return new Kryo().readClassAndObject(new Input(out.toBytes()));
      }
    };

    abstract Object send(Object value) throws IOException, ClassNotFoundException;
  }

  private final BidKey high = new BidKey(new Bid("a", 9));
  private final BidKey low = new BidKey(new Bid("a", 1));
  private final BidKey otherLot = new BidKey(new Bid("b", 9));

  @ParameterizedTest
  @EnumSource
  void sortComparatorArrivesWhole(Transport transport) throws Exception {
    WritableComparator sort = (BidKey.SortComparator) transport.send(new BidKey.SortComparator());

    assertThat(sort.getKeyClass()).isEqualTo(BidKey.class);
    assertThat(sort.compare(high, low)).isNegative();
    assertThat(compareRaw(sort, high, low)).isNegative();
  }

  @ParameterizedTest
  @EnumSource
  void groupComparatorArrivesWhole(Transport transport) throws Exception {
    WritableComparator group =
        (BidKey.GroupComparator) transport.send(new BidKey.GroupComparator());

    assertThat(group.compare(high, low)).isZero();
    assertThat(compareRaw(group, high, low)).isZero();
    assertThat(compareRaw(group, otherLot, low)).isPositive();
  }

  private static int compareRaw(WritableComparator comparator, BidKey a, BidKey b) {
    byte[] x = WritableUtils.toByteArray(a);
    byte[] y = WritableUtils.toByteArray(b);
    return comparator.compare(x, 0, x.length, y, 0, y.length);
  }
}
