package dev.keysmith.benchmarks.aggregates;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summarizingLong;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.benchmarks.race.Outputs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AggregationTest {
  private static final int ROWS = 600;

  @TempDir Path folder;

  @Test
  void keysmithAndTheCombinerGiveEachNumbersSumAndCount() throws Exception {
    Aggregation job = Aggregation.parse("tenth", ROWS);
    List<String> expected =
        input(job).stream()
            .map(line -> line.split("\t", -1))
            .collect(groupingBy(row -> row[0], summarizingLong(row -> Long.parseLong(row[1]))))
            .entrySet()
            .stream()
            .map(
                group ->
                    group.getKey()
                        + "\t"
                        + group.getValue().getSum()
                        + "\t"
                        + group.getValue().getCount())
            .toList();
    assertThat(expected).hasSize(ROWS / 10);
    for (Adder adder : List.of(Adder.KEYSMITH, Adder.COMBINER)) {
      assertThat(Outputs.lines(job, adder, folder)).containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  void keysmithAndTheHashMapAgreeOnMixedAggregates() throws Exception {
    Aggregation job = Aggregation.parse("mixed/7", ROWS);
    assertThat(Outputs.lines(job, Adder.KEYSMITH, folder))
        .hasSize(7)
        .containsExactlyInAnyOrderElementsOf(Outputs.lines(job, Adder.IN_MAPPER, folder));
  }

  @Test
  void noTwoDistinctRowsShareANumber() throws Exception {
    assertThat(input(Aggregation.parse("distinct", ROWS)))
        .map(line -> line.split("\t", -1)[0])
        .hasSize(ROWS)
        .doesNotHaveDuplicates();
  }

  private List<String> input(Aggregation job) throws Exception {
    job.writeInput(folder.resolve("input"));
    return Files.readAllLines(folder.resolve("input"));
  }
}
