package dev.keysmith.tests.histories;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.io.BeanWritable;
import dev.keysmith.tests.definitions.Compilation;
import dev.keysmith.tests.histories.Oracle.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Writes with each release of a random history, and reads with each other one. -Dhistories.seed and
 * -Dhistories.count choose the slow run's. Hadoop keeps every class that it has seen, so give one
 * JVM at most a thousand.
 */
class RandomHistoriesTest {
  private static final int QUICK = 12;
  private static final int BATCH = 50;

  @TempDir Path folder;
  private final Map<String, Integer> counts = new TreeMap<>();

  @Test
  void aFewHistories() throws Exception {
    check(0, QUICK, folder);

    assertThat(Compilation.assertSameFromClassFiles(folder.resolve("release-2")))
        .isGreaterThan(QUICK);
    assertEveryOutcomeOccurred();
  }

  @Test
  @Tag("slow")
  void manyHistories() throws Exception {
    int first = Integer.getInteger("histories.seed", QUICK);
    int end = first + Integer.getInteger("histories.count", 200 - QUICK);
    for (int seed = first; seed < end; seed += BATCH) {
      Path batch = folder.resolve("from-" + seed);
      check(seed, Math.min(BATCH, end - seed), batch);
      FileUtil.fullyDelete(batch.toFile());
      System.out.println("Histories from " + first + ": " + counts);
    }

    assertEveryOutcomeOccurred();
    assertThat(counts.keySet())
        .containsAll(Stream.of(History.Edit.values()).map(Enum::name).toList());
    assertThat(counts.getOrDefault("equal fingerprints", 0)).isLessThan(2);
  }

  private void assertEveryOutcomeOccurred() {
    for (String way :
        List.of("look-up", "getEntry", "group", "merge", "sort", "new join", "old join")) {
      assertThat(counts).containsKeys(way + " right", way + " refused");
    }
    assertThat(counts).containsKey("newer row refused");
  }

  private void check(int firstSeed, int count, Path work) throws IOException {
    try (Histories histories = new Histories(firstSeed, count, work)) {
      for (History history : histories.all) {
        try {
          check(history, histories.releasesOf(history), work.resolve(history.packageName()));
        } catch (LinkageError e) {
          assertThat(e).hasMessageContaining("equal by chance");
          count("equal fingerprints");
        } catch (Exception | AssertionError e) {
          throw new AssertionError(
              "Seed "
                  + history.seed
                  + ", "
                  + history.changes
                  + ":\n"
                  + history.source(History.RELEASES - 1),
              e);
        }
      }
    }
  }

  private void check(History history, List<Release> releases, Path work) throws Exception {
    Oracle oracle = new Oracle(history);
    for (Release writer : releases) {
      int number = writer.number();
      List<Row> rows =
          Stream.generate(() -> oracle.draw(History.ROOT, number))
              .limit(1 + history.random.nextInt(20))
              .toList();
      for (Release older : releases.subList(0, number)) {
        rows.forEach(row -> readNewer(row, writer, older, oracle));
      }
      if (number + 1 < releases.size()) {
        SortedFiles files =
            SortedFiles.write(
                new org.apache.hadoop.fs.Path(
                    "quick:" + work.resolve("by-" + number).toUri().getPath()),
                writer,
                rows);
        for (Release later : releases.subList(number + 1, releases.size())) {
          new LaterReader(oracle, number, files, later, this::count).checkAll();
        }
      }
    }
    count("histories");
    history.changes.forEach(change -> count(change.edit().name()));
  }

  /** A newer record is readable only if all that changed is subtypes that it does not hold. */
  private void readNewer(Row row, Release writer, Release older, Oracle oracle) {
    BeanWritable<Object> read;
    try {
      read = older.root().read(bytesOf(writer.holding(row)));
    } catch (IOException refusal) {
      assertThat(refusal).hasMessageContainingAll("@Since", "@Upgrade");
      count("newer row refused");
      return;
    }
    assertThat(oracle.changesFingerprint(older.number(), writer.number())).isFalse();
    assertThat(Release.plain(read.get())).isEqualTo(Release.plain(writer.beanOf(row)));
    count("newer row unchanged");
  }

  private void count(String outcome) {
    counts.merge(outcome, 1, Integer::sum);
  }
}
