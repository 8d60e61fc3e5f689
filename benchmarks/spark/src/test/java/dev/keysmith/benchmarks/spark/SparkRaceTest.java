package dev.keysmith.benchmarks.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.benchmarks.rows.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkRaceTest {
  private static final Row.Key DEAR = new OrderInCents("a", 9, "pad");
  private static final Row.Key CHEAP = new OrderInCents("a", 1, "pen");
  private static final Row.Key OTHER = new OrderInCents("b", 5, "ink");

  /** A round throws unless they agree. */
  @Test
  void theContendersAgreeOnEveryKindOfRace(@TempDir Path folder) throws Exception {
    Map<String, Integer> rowsOfRace =
        Map.of(
            "order/skewed/5p/1000", 1000,
            "ints/equal/1000", 1000,
            "chinese/1000", 1000,
            "ties/1000", 1000,
            "sensor/1000", 1000,
            "top/sorted/1000", 200,
            "totals/100-per-group/1000", 10);
    try (SparkRace race = new SparkRace(2, folder)) {
      for (Map.Entry<String, Integer> each : rowsOfRace.entrySet()) {
        SparkRace.Run run =
            race.round(Scenario.parse(each.getKey(), 2), List.of(Contender.values()))
                .get(Contender.SQL);
        assertThat(run.checksum().rows()).as(each.getKey()).isEqualTo(each.getValue().longValue());
      }
    }
  }

  @Test
  void theChecksumSeesWhatIsWrongAndNothingElse() throws IOException {
    long right = sumOf(DEAR, CHEAP, OTHER);
    assertThat(sumOf(OTHER, DEAR, CHEAP)).isEqualTo(right);
    assertThat(sumOf(CHEAP, DEAR, OTHER)).as("unsorted").isNotEqualTo(right);
    assertThat(sumOf(DEAR, OTHER, CHEAP)).as("split").isNotEqualTo(right);
    assertThat(sumOf(DEAR, CHEAP, new OrderInCents("b", 5, "nib")))
        .as("altered")
        .isNotEqualTo(right);
  }

  private static long sumOf(Row.Key... rows) throws IOException {
    return Checksum.ofGroups(List.of(rows).iterator(), rows.length).sum();
  }
}
