package dev.keysmith.example.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.example.text.BadInput;
import dev.keysmith.example.text.RowReader.LeftOut;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A table gives the rows that were written, or a refusal. {@code -Dtables=N} tries more. */
class RandomTablesTest {
  private static final int TABLES = Integer.getInteger("tables", 200);

  @TempDir Path folder;

  @Test
  void rightOrRefused() throws Exception {
    int ordinary = 0;
    int refused = 0;
    for (int seed = 0; seed < TABLES; seed++) {
      RandomTable table = new RandomTable(seed);
      String description = "seed " + seed + ":\n" + table.text.toString().replace('\r', '\n');
      OrderFile file = new OrderFile(folder).skippingBadRows();
      if (seed % 2 == 0) {
        file.splitEvery(table.text.length() / 4);
      }
      ordinary += table.ordinary ? 1 : 0;
      try {
        assertThat(file.read(table.text.toString())).as(description).isEqualTo(table.rows);
        if (table.ordinary) {
          assertThat(file.count(LeftOut.BAD_ROWS)).as(description).isEqualTo(table.badRows);
        }
      } catch (BadInput refusal) {
        refused++;
        assertThat(table.ordinary).as("%s%n%s", refusal.getMessage(), description).isFalse();
        assertThat(refusal.getMessage()).as(description).containsPattern("--\\w+|Most rows");
      }
    }
    System.out.printf("%d tables, %d ordinary, %d refused%n", TABLES, ordinary, refused);
    assertThat(ordinary).isGreaterThan(TABLES / 2);
    assertThat(refused).isPositive();
  }
}
