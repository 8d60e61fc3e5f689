package dev.keysmith.benchmarks.jobs;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.benchmarks.race.Outputs;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobsTest {
  private static final int ROWS = 600;

  @TempDir Path folder;

  @Test
  void everyPeerFindsTheTwoDearestLinesOfEachOrder() throws Exception {
    Scenario scenario = Scenario.parse("order/decoded", ROWS);
    List<String> expected = new ArrayList<>();
    for (List<String> order :
        Files.readAllLines(input(scenario)).stream()
            .collect(groupingBy(line -> line.split("\t", -1)[0]))
            .values()) {
      BigDecimal total =
          order.stream().map(JobsTest::price).reduce(BigDecimal.ZERO, BigDecimal::add);
      order.stream()
          .sorted(Comparator.comparing(JobsTest::price).reversed())
          .limit(2)
          .forEach(line -> expected.add(line + "\t" + total));
    }
    assertThat(expected).hasSizeGreaterThan(ROWS / 10);

    for (SortPeer peer : EnumSet.complementOf(EnumSet.of(SortPeer.TEZ, SortPeer.INPUT_ALONE))) {
      assertThat(lines(peer, scenario))
          .as(peer.name())
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  void thePeersAgreeOnTiesUnderACombiner() throws Exception {
    assertAgreement("ties/skewed/combined", EnumSet.range(SortPeer.EXPERT, SortPeer.DESERIALIZING));
  }

  @Test
  void keysmithAndTheExpertAgreeOnBeanValuesInACompressedShuffle() throws Exception {
    assertAgreement("ints/wide/compressed", Set.of(SortPeer.EXPERT));
  }

  private void assertAgreement(String shape, Set<SortPeer> peers) throws Exception {
    Scenario scenario = Scenario.parse(shape, ROWS);
    List<String> keysmiths = lines(SortPeer.KEYSMITH, scenario);
    assertThat(keysmiths).isNotEmpty();
    for (SortPeer peer : peers) {
      assertThat(lines(peer, scenario))
          .as(peer.name())
          .containsExactlyInAnyOrderElementsOf(keysmiths);
    }
  }

  @Test
  void aShapeIsReadInAnyOrderAndAnUnknownPartIsRefused() {
    assertThat(Scenario.parse("7/tuned/long/urls/equal", 1)).hasToString("urls/equal/long/tuned/7");
    assertThatThrownBy(() -> Scenario.parse("urls/sortd", 1)).hasMessageContaining("[sortd]");
  }

  private static BigDecimal price(String line) {
    return new BigDecimal(line.split("\t", -1)[1]);
  }

  private Path input(Scenario scenario) throws IOException {
    Path input = folder.resolve("input");
    scenario.writeInput(input);
    return input;
  }

  private List<String> lines(SortPeer peer, Scenario scenario) throws Exception {
    return Outputs.lines(scenario, peer, folder);
  }
}
