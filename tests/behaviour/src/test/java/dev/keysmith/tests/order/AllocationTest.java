package dev.keysmith.tests.order;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.definitions.Generated.compareRaw;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.IgnoreCase;
import dev.keysmith.PartitionBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.tests.definitions.Generated;
import java.math.BigDecimal;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Its hash has to find the last property, past all the others. */
@WritableBean
record Routed(
    @SortDesc @IgnoreCase Map<String, List<BigDecimal>> prices,
    Optional<TimeUnit> unit,
    Mail mail,
    Blob blob,
    Text text,
    ZonedDateTime time,
    @PartitionBy String route) {}

class AllocationTest {
  static Stream<Object> beans() {
    return Stream.of(
        new Visit("home", 1),
        new Visit("long".repeat(2000), 1),
        new Amount(new BigDecimal("1.00")),
        new Routed(
            Map.of("Tea", List.of(BigDecimal.TEN)),
            Optional.of(TimeUnit.DAYS),
            new Letter(),
            new Blob(new byte[300], 1),
            new Text("text"),
            ZonedDateTime.parse("2024-01-01T00:00+01:00[Europe/Oslo]"),
            "north"));
  }

  private int sink;

  @ParameterizedTest
  @MethodSource("beans")
  void comparingHashingWritingAndReadingAllocateNothing(Object bean) throws Throwable {
    Generated generated = Generated.of(getClass().getClassLoader(), bean.getClass().getName());
    BeanWritable<Object> key = generated.holding(bean);
    BeanWritable<Object> other = key.copy();
    byte[] record = bytesOf(key);
    DataOutputBuffer out = new DataOutputBuffer();
    DataInputBuffer in = new DataInputBuffer();
    Map<String, Executable> operations =
        Map.of(
            "raw sort", () -> sink += compareRaw(generated.sort(), record, record),
            "raw group", () -> sink += compareRaw(generated.group(), record, record),
            "sort", () -> sink += generated.sort().compare(key, other),
            "group", () -> sink += generated.group().compare(key, other),
            "equals", () -> sink += key.equals(other) ? 0 : 1,
            "hashCode", () -> sink += key.hashCode() ^ other.hashCode(),
            "write", () -> key.write(out.reset()),
            "readFields",
                () -> {
                  in.reset(record, record.length);
                  other.readFields(in);
                });
    for (Map.Entry<String, Executable> operation : operations.entrySet()) {
      assertThat(Allocation.bytesFor(100, operation.getValue())).as(operation.getKey()).isZero();
    }
    assertThat(sink).isZero();
    assertThat(Allocation.bytesFor(1, () -> bytesOf(key))).as("the gauge works").isPositive();
  }
}
