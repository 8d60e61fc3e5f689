package dev.keysmith.tests.aggregates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.Adapter;
import dev.keysmith.GroupBy;
import dev.keysmith.Min;
import dev.keysmith.Sum;
import dev.keysmith.Via;
import dev.keysmith.WritableBean;
import dev.keysmith.testing.ReducerInput;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Test;

/** Constructors, computed keys and adapters meet values that no mapper wrote. */
class BeansOwnCodeTest {
  @WritableBean(name = "ScoreKey")
  record Score(@GroupBy String player, @Sum int points, @Sum int cards) {
    Score {
      points = Math.min(points, 100);
      if (cards > 2) {
        throw new IllegalArgumentException("sent off");
      }
    }
  }

  @WritableBean(name = "BucketKey")
  record Bucket(@Sum int size) {
    @GroupBy
    int tens() {
      return size / 10;
    }
  }

  @WritableBean(name = "FirstKey")
  record First(@Min int second, @Min @Via(Boxing.class) OptionalInt rating) {
    @GroupBy
    int minute() {
      return second / 60;
    }
  }

  static final class Boxing implements Adapter<OptionalInt, Optional<Integer>> {
    @Override
    public Optional<Integer> store(OptionalInt value) {
      return value.stream().boxed().findAny();
    }

    @Override
    public OptionalInt load(Optional<Integer> stored) {
      return stored.stream().mapToInt(Integer::intValue).findAny();
    }
  }

  @Test
  void aTotalPrintsAsItsConstructorLeavesIt() throws Exception {
    Score score = new Score("a", 80, 1);
    var input = ReducerInput.of(ScoreKey.class, List.of(score, score));

    assertThat(input.groups()).containsExactly(List.of(new Score("a", 100, 2)));
    assertThat(input.reduce(new Reducer<ScoreKey, NullWritable, ScoreKey, NullWritable>()).lines())
        .containsExactly("a\t100\t2");
  }

  @Test
  void aConstructorThatRefusesATotalIsNamed() {
    Score score = new Score("a", 0, 2);

    assertThatThrownBy(ReducerInput.of(ScoreKey.class, List.of(score, score))::groups)
        .hasMessageContainingAll("Score does not accept the total of a group", "sent off");
  }

  @Test
  void aComputedKeyThatATotalMovesIsRefused() {
    var input = ReducerInput.of(BucketKey.class, List.of(new Bucket(5), new Bucket(7)));

    assertThatThrownBy(input::groups)
        .hasMessageStartingWith("Bucket puts the total of a group into another group");
  }

  @Test
  void aComputedKeyMayReadAnExtremeAndAnAdaptedEmptyIsPassedOver() {
    var input =
        ReducerInput.of(
            FirstKey.class,
            List.of(new First(61, OptionalInt.empty()), new First(62, OptionalInt.of(4))));

    assertThat(input.groups()).containsExactly(List.of(new First(61, OptionalInt.of(4))));
  }
}
