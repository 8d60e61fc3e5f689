package dev.keysmith.tests.fuzz;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.definitions.Generated.compareRaw;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.keysmith.tests.definitions.Batch;
import dev.keysmith.tests.definitions.Generated;
import dev.keysmith.tests.fuzz.Target.Outcome;
import dev.keysmith.tests.histories.Histories;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.hadoop.io.WritableComparator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The short, seeded version of {@code tests/fuzz}. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedRecordsTest {
  private static final byte[] MARKERS = {0, 1, 2, 3, 8, 0x7F, -128, -127, -4, -3, -2, -1};

  private static Batch batch;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    batch = new Batch(2, 80, folder);
  }

  @AfterAll
  static void close() throws IOException {
    batch.close();
  }

  @Test
  void theBeansHoldEveryType() {
    assertThat(batch.missingTypes()).isEmpty();
  }

  @Test
  void mutatedRecordsAreDecodedOrRefused() {
    Random random = new Random(1);
    Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
    for (Batch.Case one : batch.cases) {
      for (Object bean : one.beans) {
        feedMutants(one.generated, bytesOf(one.generated.holding(bean)), 8, random, outcomes);
      }
    }
    assertThat(outcomes).containsOnlyKeys(Outcome.values());
    assertThat(outcomes.values()).allMatch(count -> count > 500);
  }

  @Test
  void mutatedFormerRecordsAreConvertedOrRefused(@TempDir Path folder) throws IOException {
    Random random = new Random(1);
    Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
    try (Histories histories = new Histories(1000, 6, folder)) {
      for (Histories.FormerRecords former : histories.formerRecords()) {
        former
            .records()
            .forEach(valid -> feedMutants(former.reader(), valid, 60, random, outcomes));
      }
    }
    assertThat(outcomes.get(Outcome.REFUSED_BY_READ_FIELDS)).isGreaterThan(500);
    assertThat(outcomes.get(Outcome.DECODED)).isGreaterThan(500);
  }

  private static void feedMutants(
      Generated generated, byte[] valid, int count, Random random, Map<Outcome, Integer> outcomes) {
    Target target = new Target(generated, valid);
    for (int i = 0; i < count; i++) {
      byte[] record =
          i < count / 4
              ? mutate(valid, random)
              : target.frame(
                  mutate(Target.payloadOf(valid), random),
                  Target.hasTail(valid) ^ (random.nextInt(8) == 0),
                  random.nextInt(valid.length));
      try {
        outcomes.merge(target.feed(record), 1, Integer::sum);
      } catch (RuntimeException e) {
        throw new AssertionError(generated.type() + ": " + HexFormat.of().formatHex(record), e);
      }
    }
  }

  @Test
  void aRecordCutAtAnyLengthIsRefusedAsTruncated() {
    for (Batch.Case one : batch.cases) {
      Generated generated = one.generated;
      byte[] whole = bytesOf(generated.holding(one.beans.get(0)));
      for (int length = 0; length < whole.length; length++) {
        byte[] cut = Arrays.copyOf(whole, length);
        requireTruncated(assertThrowsExactly(IOException.class, () -> generated.read(cut)));
        for (WritableComparator comparator : List.of(generated.sort(), generated.group())) {
          requireTruncated(
              assertThrows(UncheckedIOException.class, () -> compareRaw(comparator, whole, cut)));
          // The bytes after the range are the right ones, and still must not count.
          requireTruncated(
              assertThrows(
                  UncheckedIOException.class,
                  () -> comparator.compare(whole, 0, cut.length, whole, 0, whole.length)));
        }
      }
    }
  }

  private static void requireTruncated(Exception refusal) {
    assertTrue(refusal.getMessage().contains("truncated"), refusal::getMessage);
  }

  /** Replaces a few bytes at one place by a few others. */
  private static byte[] mutate(byte[] bytes, Random random) {
    int at = random.nextInt(bytes.length + 1);
    int removed = Math.min(random.nextInt(3), bytes.length - at);
    int added = random.nextInt(4) > 0 ? removed : random.nextInt(8);
    ByteBuffer mutated = ByteBuffer.allocate(bytes.length - removed + added).put(bytes, 0, at);
    for (int i = 0; i < added; i++) {
      mutated.put(
          random.nextBoolean() ? MARKERS[random.nextInt(MARKERS.length)] : (byte) random.nextInt());
    }
    return mutated.put(bytes, at + removed, bytes.length - at - removed).array();
  }
}
