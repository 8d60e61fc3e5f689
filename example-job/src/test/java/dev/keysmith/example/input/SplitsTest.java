package dev.keysmith.example.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.example.table.TableOptions.Quotes;
import dev.keysmith.example.text.RowReader.LeftOut;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Wherever a file is cut, its tasks read each row once, and in the dialect of its top. */
class SplitsTest {
  private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");
  private static final List<String> NOTES =
      List.of("", "12\" wide", "\"a;b\"", "\"x\n1;2;3\ny\"", "\"\"\"é\r\n\"", "\"\nz\"");

  @TempDir Path folder;

  private final List<String> expected = new ArrayList<>();

  private String orders(int rows) {
    Random random = new Random(rows);
    StringBuilder text =
        new StringBuilder("\uFEFFSales of 2026\r\n\r\nprice;product;order;note\n0,5;tea;0;\n");
    expected.add("0/tea/0.5");
    for (int order = 1; order < rows; order++) {
      int price = 100 + random.nextInt(900);
      expected.add(order + "/thé/1" + price);
      text.append("1." + price + ";thé;" + order + ";" + NOTES.get(order % NOTES.size()));
      text.append(LINE_ENDS.get(random.nextInt(LINE_ENDS.size())));
    }
    return text.toString();
  }

  @Test
  void cutAtEveryByte() throws Exception {
    OrderFile file = new OrderFile(folder).splitEvery(1);
    assertThat(file.read(orders(8))).isEqualTo(expected);
    assertThat(file.splits).isGreaterThan(150);
    assertThat(file.count(LeftOut.TITLES_AND_HEADERS)).isEqualTo(2);
  }

  @Test
  void cutFarFromTheTop() throws Exception {
    OrderFile file = new OrderFile(folder).splitEvery(20_003);
    assertThat(file.read(orders(20_000))).isEqualTo(expected);
    assertThat(file.splits).isGreaterThan(20);
  }

  @Test
  void aLineLongerThanSeveralSplitsIsOneBadRow() throws Exception {
    OrderFile file = new OrderFile(folder).splitEvery(700_000).skippingBadRows();
    assertThat(file.read("1,a,2\n" + "x".repeat(3 << 20) + "\n2,b,3\n"))
        .containsExactly("1/a/2", "2/b/3");
    assertThat(file.count(LeftOut.BAD_ROWS)).isEqualTo(1);
  }

  @Test
  void theLastLineOfANoteInTheFirstColumnStartsNoRow() throws Exception {
    String text = "note,order,product,price\n" + "\"a\nb\",1,tea,2\n,2,jam,3\n".repeat(2);
    assertThat(new OrderFile(folder).splitEvery(1).read(text))
        .containsExactly("1/tea/2", "2/jam/3", "1/tea/2", "2/jam/3");
  }

  @Test
  void aRowInsideQuotesIsRefusedUntilTheUserDecides() throws Exception {
    String text = "order,product,price,note\n1,tea,2,\"x\n9,forged,9,\ny\"\n2,jam,3,\n";
    OrderFile file = new OrderFile(folder).splitEvery(3).skippingBadRows();
    assertThatThrownBy(() -> file.read(text)).hasMessageContainingAll("line 2", "--quotes csv");
    assertThat(file.with(Quotes.CSV).read(text)).containsExactly("1/tea/2", "2/jam/3");
    assertThat(file.with(Quotes.NONE).read(text))
        .containsExactly("1/tea/2", "9/forged/9", "2/jam/3");
  }

  @Test
  void aLaterTaskNamesTheLineInTheWholeFile() {
    String text = "1,a,2\r\n".repeat(500) + "1,a,oops\r\n";
    assertThatThrownBy(() -> new OrderFile(folder).splitEvery(1000).read(text))
        .hasMessageContaining("orders.txt, line 501:");
  }
}
