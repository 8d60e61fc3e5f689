package dev.keysmith.benchmarks.scale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.benchmarks.report.Timing;
import dev.keysmith.benchmarks.report.Timings;
import org.junit.jupiter.api.Test;

class GrowthTest {
  @Test
  void aFixedCostDoesNotHideQuadraticGrowth() {
    assertThat(new Growth(of(50), of(51), of(150)).wallRatio()).isEqualTo(100);
  }

  @Test
  void aSizeTooSmallToMeasureCannotPass() {
    assertThat(new Growth(of(2), of(1.9), of(3)).wallRatio()).isInfinite();
  }

  private static Timings of(double seconds) {
    Timings timings = new Timings();
    timings.add(new Timing(seconds, seconds));
    return timings;
  }
}
