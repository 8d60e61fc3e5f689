package dev.keysmith.tests.evolution;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Output;
import dev.keysmith.GroupBy;
import dev.keysmith.IgnoreCase;
import dev.keysmith.PartitionBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import dev.keysmith.io.KeyType;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The probe by itself. The random histories look groups up with it, across part files. */
class StartOfGroupTest {
  @WritableBean(name = "DayKey")
  record Day(
      @GroupBy(rank = 2) @SortDesc int day,
      @GroupBy(rank = 1) @PartitionBy @IgnoreCase String shop) {}

  @WritableBean(name = "WordKey")
  record Word(@GroupBy String word) {}

  @Test
  void itSortsBetweenTheGroupsAndHasTheHashOfItsOwn() {
    DayKey start = DayKey.startOfGroup("Shop", 5);
    DayKey row = new DayKey(new Day(5, "SHOP"));

    assertThat(start)
        .isGreaterThan(new DayKey(new Day(6, "shop")))
        .isLessThan(row)
        .isEqualTo(DayKey.startOfGroup("sHOP", 5))
        .isEqualTo(start.copy())
        .hasSameHashCodeAs(row)
        .hasToString("DayKey (the start of a group)");
    assertThat(new DayKey.GroupComparator().compare(start, row)).isZero();
  }

  /** Were they level, a MapFile would start at an index entry in the middle of equal keys. */
  @Test
  void itComesBeforeARowThatIsNothingButItsGroup() {
    WordKey row = new WordKey(new Word("a"));

    assertThat(WordKey.startOfGroup("a")).isLessThan(row).isNotEqualTo(row);
    assertThat(new WordKey.SortComparator().compare(row, WordKey.startOfGroup("a"))).isPositive();
  }

  @Test
  void itsBytesReachNoFileShuffleOrSorter() throws IOException {
    WordKey start = WordKey.startOfGroup("a");
    List<ThrowingCallable> uses =
        List.of(
            start::get,
            start::getWord,
            () -> bytesOf(start),
            () -> bytesOf(start.copy()),
            () -> KeyType.bytes(start),
            () -> new Kryo().writeObject(new Output(64), start),
            () -> new ObjectOutputStream(OutputStream.nullOutputStream()).writeObject(start));

    uses.forEach(use -> assertThatThrownBy(use).hasMessageContaining("came from startOfGroup"));
    assertThat(start.set(new Word("b")).get()).isEqualTo(new Word("b"));
  }
}
