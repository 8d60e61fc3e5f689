package dev.keysmith.tests.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.keysmith.GroupBy;
import dev.keysmith.IgnoreCase;
import dev.keysmith.WritableBean;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.WritableComparator;
import org.junit.jupiter.api.Test;

@WritableBean
record Folded(@GroupBy @IgnoreCase String text) {}

/** The folding is frozen at Unicode 16, which JDK 24 and 25 have. */
class CaseFoldingTest {
  private static final int JDK = Runtime.version().feature();

  @Test
  void everyCodePointGroupsAndSortsAsTheJdkFoldsIt() {
    assumeTrue(JDK <= 25, "A later JDK folds letters that Unicode 16 does not have");
    WritableComparator groups = new FoldedWritable.GroupComparator();
    List<String> wrong = new ArrayList<>();
    FoldedWritable previous = new FoldedWritable(new Folded(""));
    for (int codePoint = 0; codePoint <= Character.MAX_CODE_POINT; codePoint++) {
      if (JDK < 24 && !Character.isDefined(codePoint)) {
        continue;
      }
      FoldedWritable key = keyOf(codePoint);
      int folded = Character.toLowerCase(Character.toUpperCase(codePoint));
      boolean right =
          folded == codePoint
              ? groups.compare(previous, key) < 0
              : groups.compare(keyOf(folded), key) == 0;
      if (!right) {
        wrong.add(Integer.toHexString(codePoint));
      }
      if (folded == codePoint) {
        previous = key;
      }
    }
    assertThat(wrong).isEmpty();
  }

  private static FoldedWritable keyOf(int codePoint) {
    return new FoldedWritable(new Folded(Character.toString(codePoint)));
  }
}
