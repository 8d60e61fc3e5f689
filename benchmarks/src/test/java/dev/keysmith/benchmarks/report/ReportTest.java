package dev.keysmith.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.benchmarks.peers.Peer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReportTest {
  @Test
  void aTableHasMediansRangesRatiosAndTheirMean() {
    Table table = new Table("Caption.");
    table.putRatios(
        "a", "s", new EnumMap<>(Map.of(Peer.KEYSMITH, of(5, 2, 4), Peer.AVRO, of(10, 6))));
    table.putRatios("b", "s", new EnumMap<>(Map.of(Peer.KEYSMITH, of(20), Peer.AVRO, of(160))));
    table.putGeometricMeans();
    assertThat(table)
        .hasToString(
            """
            Caption.

            | | keysmith, s | avro |
            |---|---:|---:|
            | a | 4.00 (2.00–5.00) | 2.00× (1.20–5.00) |
            | b | 20.0 | 8.00× |
            | geometric mean |  | 4.00× |
            """);
  }

  @Test
  void cpuStandsBesideWallTime() {
    Map<String, Timings> timings = new LinkedHashMap<>();
    timings.put("ours", new Timings(of(2), of(3)));
    timings.put("theirs", new Timings(of(4), of(9)));
    Table across = new Table("Across.");
    across.putTimingsAcross("a", timings);
    assertThat(across.toString())
        .contains("| | ours, s | ours, CPU s | theirs | theirs, CPU |")
        .contains("| a | 2.00 | 3.00 | 2.00× | 3.00× |");
    Table down = new Table("Down.");
    down.putTimingsDown(timings);
    assertThat(down.toString())
        .contains("| ours | 2.00 |  | 3.00 |  |")
        .contains("| theirs | 4.00 | 2.00× | 9.00 | 3.00× |");
  }

  @Test
  void aDifferentResultStopsTheBenchmark() {
    Agreement agreement = new Agreement();
    agreement.check("one", 1L);
    agreement.check("two", 1L);
    assertThatThrownBy(() -> agreement.check("three", 2L))
        .hasMessage("The result of three differs from that of one.");
  }

  private static Samples of(double... values) {
    Samples samples = new Samples();
    Arrays.stream(values).forEach(samples::add);
    return samples;
  }
}
