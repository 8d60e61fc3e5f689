package dev.keysmith.tests.aggregates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.GroupBy;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import dev.keysmith.testing.ReducerInput;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class LimitsOfSumsTest {
  private static final Duration LONGEST = Duration.ofSeconds(Long.MAX_VALUE, 999_999_999);
  private static final Duration SHORTEST = Duration.ofSeconds(Long.MIN_VALUE);

  @WritableBean(name = "SumsKey")
  record Sums(@Sum int calls, @Sum Long bytes, @Sum Duration time, @Sum BigDecimal cost) {
    @GroupBy
    int all() {
      return 0;
    }
  }

  private static Sums total(Sums... rows) {
    return ReducerInput.of(SumsKey.class, List.of(rows)).groups().get(0).get(0);
  }

  private static Sums cost(String cost) {
    return new Sums(0, null, null, new BigDecimal(cost));
  }

  @Test
  void aTotalMayReachEitherEndOfItsRange() {
    Sums step = new Sums(1, 1L, Duration.ofNanos(1), null);
    Sums back = new Sums(-1, -1L, Duration.ofNanos(-1), null);
    Sums top = new Sums(Integer.MAX_VALUE, Long.MAX_VALUE, LONGEST, null);
    Sums bottom = new Sums(Integer.MIN_VALUE, Long.MIN_VALUE, SHORTEST, null);

    assertThat(total(top, step, back)).isEqualTo(top);
    assertThat(total(bottom, step, back)).isEqualTo(bottom);
  }

  @Test
  void oneStepFurtherNamesTheProperty() {
    for (int sign : new int[] {1, -1}) {
      Sums step = new Sums(sign, (long) sign, Duration.ofNanos(sign), null);
      int calls = sign > 0 ? Integer.MAX_VALUE : Integer.MIN_VALUE;
      long bytes = sign > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
      overflows("calls", step, new Sums(calls, null, null, null));
      overflows("bytes", step, new Sums(0, bytes, null, null));
      overflows("time", step, new Sums(0, null, sign > 0 ? LONGEST : SHORTEST, null));
    }
  }

  private static void overflows(String property, Sums... rows) {
    assertThatThrownBy(() -> total(rows))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageStartingWith("Sums." + property + ": the sum of a group overflows");
  }

  @Test
  void aDecimalOfTooManyDigitsIsRefusedBeforeItIsMade() {
    for (String large : List.of("1E+100000", "1E+999999999", "1E-999999999")) {
      assertThatThrownBy(() -> total(cost(large), cost("1")))
          .hasMessageStartingWith("Sums.cost: the sum of a group has more than 100000 digits");
    }
    assertThat(total(cost("0E+999999999"), cost("1"))).isEqualTo(cost("1"));
    assertThat(total(cost("1E+999999999"), cost("2E+999999999"))).isEqualTo(cost("3E+999999999"));
  }
}
