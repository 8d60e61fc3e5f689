package dev.keysmith.sort.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a merge does with runs that are not as they should be. */
class MergeTest {
  private static byte[] segment(int... keys) {
    ByteArrayOutputStream segment = new ByteArrayOutputStream();
    for (int key : keys) {
      Row row = TestRows.of(new byte[] {(byte) key}, new byte[0]);
      segment.write(row.bytes, row.start, row.end - row.start);
    }
    return segment.toByteArray();
  }

  private static Run run(byte[] segment) {
    return new TestRows.Stored(List.of(segment));
  }

  @Test
  void aRunThatIsOutOfOrderLosesNoRow() throws IOException {
    List<Run> runs = List.of(run(segment(1, 5, 3, 7)), run(segment(2, 4, 6)));

    assertThat(TestRows.merge(runs, 0))
        .map(TestRows::keyOf)
        .containsExactly("01", "02", "04", "05", "03", "06", "07");
  }

  @Test
  void aSegmentThatEndsInsideARowIsRefused() {
    byte[] whole = segment(1, 2);

    assertThatThrownBy(
            () -> TestRows.merge(List.of(run(Arrays.copyOf(whole, whole.length - 1))), 0))
        .hasMessageContaining("damaged");
  }

  @Test
  void theShareThatWasReadRisesToOne() throws IOException {
    try (Merge merge = Merge.open(KeyFormat.RECORD, List.of(run(segment(1, 2, 3, 4))), 0)) {
      for (float share : new float[] {0.25f, 0.5f, 0.75f, 1}) {
        merge.next();
        assertThat(merge.shareRead()).isEqualTo(share);
      }
    }
  }

  @Test
  void theEngineNeedsNothingOfHadoop() throws IOException {
    try (Stream<Path> sources = Files.list(Path.of("src/main/java/dev/keysmith/sort/engine"))) {
      assertThat(sources)
          .isNotEmpty()
          .allSatisfy(
              source ->
                  assertThat(Files.readAllLines(source))
                      .filteredOn(line -> line.startsWith("import "))
                      .allMatch(
                          line ->
                              line.matches("import (java|org.jspecify|dev.keysmith.format)\\..*")));
    }
  }
}
