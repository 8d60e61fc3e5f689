package dev.keysmith.tests.stored;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.definitions.Generated.compareRaw;
import static dev.keysmith.tests.definitions.Generated.readInto;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.WritableBean;
import dev.keysmith.tests.order.Allocation;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@WritableBean
record Pages(List<String> pages) {}

@WritableBean
record Figure(BigDecimal value) {}

class LimitsTest {
  private static final int MIB = 1 << 20;
  private static final int LIMIT = 512 * MIB;

  @ParameterizedTest
  @ValueSource(ints = {LIMIT + 1, Integer.MAX_VALUE, Integer.MIN_VALUE, -1})
  void aLengthOverTheLimitIsRefusedWhenRead(int length) {
    byte[] record = claiming(length);
    assertThatIOException()
        .isThrownBy(() -> readInto(new PagesWritable(), record))
        .withMessageContaining("512 MiB");
    assertThatThrownBy(() -> compareRaw(new PagesWritable.SortComparator(), record, record))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("512 MiB");
  }

  @Test
  void aFalseLengthCostsOnlyAsMuchHeapAsTheBytesThatCame() throws Throwable {
    byte[] record = claiming(LIMIT);
    long allocated =
        Allocation.bytesFor(
            1,
            () ->
                assertThatIOException()
                    .isThrownBy(() -> readInto(new PagesWritable(), record))
                    .withMessageContaining("truncated"));
    assertThat(allocated).isLessThan(5L * record.length);
  }

  @Test
  void everyLengthAroundTheChangeOfHeaderComesBack() throws IOException {
    PagesWritable reused = new PagesWritable();
    for (int length = 240; length < 270; length++) {
      Pages pages = new Pages(List.of("x".repeat(length)));
      assertThat(readInto(reused, bytesOf(new PagesWritable(pages))).get()).isEqualTo(pages);
    }
  }

  @Test
  void aDecimalMayHaveAHundredThousandDigits() {
    BigDecimal tooLong = new BigDecimal(BigInteger.TEN.pow(100_000), 5);
    Figure longest = new Figure(tooLong.subtract(tooLong.ulp()));
    assertThat(new FigureWritable(longest).get().equals(longest)).isTrue();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new FigureWritable(new Figure(tooLong)))
        .withMessageContainingAll("100001 digits", "100000");
  }

  @Test
  void aStoredDecimalWithMoreDigitsIsRefused() throws IOException {
    byte[] record =
        bytesOf(new FigureWritable(new Figure(new BigDecimal(BigInteger.TEN.pow(99_999)))));
    // The last byte of the count of zeros, before the five that give the tail's length.
    record[record.length - 6]++;
    assertThatThrownBy(readInto(new FigureWritable(), record)::get)
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("more than 100000 digits");
  }

  /** Needs a heap of 2 GiB. */
  @Test
  @Tag("slow")
  void aRecordOfExactlyTheLimitComesBack(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("record");
    try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(file))) {
      new PagesWritable(withPayload(LIMIT)).write(out);
    }
    assertThat(file).hasSize(12L + LIMIT);
    PagesWritable key = new PagesWritable();
    try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
      key.readFields(in);
    }
    assertThat(key.get().equals(withPayload(LIMIT))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(longs = {LIMIT + 1, 5L * LIMIT})
  @Tag("slow")
  void aLargerBeanIsRefusedWhenSet(long payload) {
    PagesWritable key = new PagesWritable();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> key.set(withPayload(payload)))
        .withMessageContaining("512 MiB");
    assertThat(key.toString()).contains("holds nothing");
  }

  /** A list takes two bytes of its own, and an ASCII string one more than its length. */
  private static Pages withPayload(long payload) {
    int full = (int) ((payload - 3) / MIB);
    List<String> pages = new ArrayList<>(Collections.nCopies(full, "x".repeat(MIB - 1)));
    pages.add("y".repeat((int) ((payload - 3) % MIB)));
    return new Pages(pages);
  }

  /** A long header with this length, and then some 100 kB. */
  private static byte[] claiming(int length) {
    byte[] record = bytesOf(new PagesWritable(withPayload(100_000)));
    return ByteBuffer.wrap(record).putInt(4, length).array();
  }
}
