package dev.keysmith.benchmarks.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RaceTest {
  private static final long MEGABYTE = 1 << 20;

  @TempDir Path folder;

  @Test
  void theDigestOfLinesCoversThemButNotTheirFiles() throws IOException {
    assertThat(Digests.ofLinesInAnyOrder(parts("a\nb\n", "c\n")))
        .isEqualTo(Digests.ofLinesInAnyOrder(parts("c\na\n", "b\n")))
        .isNotEqualTo(Digests.ofLinesInAnyOrder(parts("a\nb\n", "d\n")));
  }

  @Test
  void theDigestOfPartFilesCoversTheirOrder() throws IOException {
    assertThat(Digests.ofPartFiles(parts("a\nb\n", "c\n")))
        .isEqualTo(Digests.ofPartFiles(parts("a\nb\n", "c\n")))
        .isNotEqualTo(Digests.ofPartFiles(parts("b\na\n", "c\n")))
        .isNotEqualTo(Digests.ofPartFiles(parts("c\n", "a\nb\n")));
  }

  @Test
  void splitsAreEqualAndComeInWholeWaves() {
    assertThat(LocalRun.splitSize(101, 2)).isEqualTo(51);
    assertThat(LocalRun.splitSize(256 * MEGABYTE, 2)).isEqualTo(128 * MEGABYTE);
    assertThat(LocalRun.splitSize(300 * MEGABYTE, 2)).isEqualTo(75 * MEGABYTE);
  }

  private Path parts(String first, String second) throws IOException {
    Files.writeString(folder.resolve("part-0"), first);
    Files.writeString(folder.resolve("part-1"), second);
    return folder;
  }
}
