package dev.keysmith.benchmarks.hadoopkeys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.benchmarks.race.Outputs;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrderSumsTest {
  @Test
  void textAndLongKeysGiveTheSameSums(@TempDir Path folder) throws Exception {
    List<String> byId = Outputs.lines(new OrderSums(true, 600), Sort.KEYSMITH, folder);
    List<String> byNumber = Outputs.lines(new OrderSums(false, 600), Sort.HADOOP, folder);
    assertThat(byId)
        .hasSize(60)
        .map(line -> line.replaceFirst("Order_0{0,6}", ""))
        .containsExactlyInAnyOrderElementsOf(byNumber);
  }
}
