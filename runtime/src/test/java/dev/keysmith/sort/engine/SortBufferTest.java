package dev.keysmith.sort.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.sort.engine.TestRows.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Batches, spills and the last merge together give what the JDK's sort gives. */
class SortBufferTest {
  private static final int PARTITIONS = 3;
  private static final int SMALL_BUDGET = 100 << 10;

  private final List<Run> spilled = new ArrayList<>();
  private boolean diskIsFull;

  private final SortBuffer.Spiller spiller =
      new SortBuffer.Spiller() {
        @Override
        public void spill(List<MemoryRun> runs) throws IOException {
          if (diskIsFull) {
            throw new IOException("the disk is full");
          }
          spilled.add(TestRows.Stored.of(runs, PARTITIONS));
          runs.clear();
        }

        @Override
        public void spill(Row row, int partition) {
          throw new AssertionError("These tests keep every value in memory");
        }
      };

  private SortBuffer buffer(int bytes) {
    return new SortBuffer(
        KeyFormat.RECORD,
        new SortBudget(bytes, 0.8f),
        PARTITIONS,
        spiller,
        Executors.defaultThreadFactory());
  }

  @ParameterizedTest
  @EnumSource
  void inLargeBatches(Shape shape) throws IOException {
    assertSorts(shape, 100 << 20);
    assertThat(spilled).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void throughManySpills(Shape shape) throws IOException {
    assertSorts(shape, SMALL_BUDGET);
    assertThat(spilled).hasSizeGreaterThan(3);
  }

  private void assertSorts(Shape shape, int budget) throws IOException {
    Random random = new Random(shape.name().hashCode());
    SortBuffer buffer = buffer(budget);
    List<List<String>> added = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int i = 0; i < shape.rows(); i++) {
      byte[] payload = shape.draw(random);
      byte[] value = new byte[random.nextInt(100) == 0 ? random.nextInt(3000) : random.nextInt(3)];
      random.nextBytes(value);
      // The middle partition stays empty.
      int partition = 2 * random.nextInt(2);
      Row row = TestRows.of(payload, value);
      row.offersArray = random.nextBoolean();
      buffer.add(row, partition);
      added.get(partition).add(TestRows.text(payload, value));
    }
    List<Run> runs = new ArrayList<>(buffer.finish());
    runs.addAll(spilled);

    for (int partition = 0; partition < PARTITIONS; partition++) {
      List<String> merged = TestRows.merge(runs, partition);
      List<String> expected = added.get(partition).stream().sorted().toList();
      assertThat(keysOf(merged).equals(keysOf(expected))).as("the keys are in order").isTrue();
      assertThat(merged.stream().sorted().toList().equals(expected)).as("no row changed").isTrue();
    }
  }

  private static List<String> keysOf(List<String> rows) {
    return rows.stream().map(TestRows::keyOf).toList();
  }

  @Test
  void aFailedSpillFailsEveryLaterCall() {
    diskIsFull = true;
    SortBuffer buffer = buffer(SMALL_BUDGET);
    Row row = TestRows.of(new byte[100], new byte[0]);

    assertThatThrownBy(
            () -> {
              for (int i = 0; i < SMALL_BUDGET; i++) {
                buffer.add(row, 0);
              }
            })
        .hasRootCauseMessage("the disk is full");
    diskIsFull = false;
    assertThatThrownBy(() -> buffer.add(row, 0)).hasRootCauseMessage("the disk is full");
    assertThatThrownBy(buffer::finish).hasRootCauseMessage("the disk is full");
    buffer.stop();
  }
}
