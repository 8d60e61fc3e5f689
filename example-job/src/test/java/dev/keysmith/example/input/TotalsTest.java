package dev.keysmith.example.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.example.table.TableOptions.Totals;
import dev.keysmith.example.text.RowReader.LeftOut;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TotalsTest {
  private static final String HEADER = "order,product,price\n";
  private static final String ORDERS = "A-1,tea,3.50\nA-1,jam,4.25\nA-2,mug,12.00\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        ORDERS + "Yhteensä,-,19.75\n",
        ORDERS + "All orders,3 items,19.74\n",
        ORDERS + "March 2024,3,55.25\n",
        "Σ,all,19.75\n" + ORDERS,
        "A-1,tea,3.50\nA-1,jam,4.25\nA-1 Ergebnis,2,7.75\nA-2,mug,12.00\n"
      })
  void aTotalUnderAnyLabelIsNoOrder(String rows) throws Exception {
    for (long splitSize : new long[] {7, 30, 1000}) {
      OrderFile file = new OrderFile(folder).skippingBadRows().splitEvery(splitSize);
      assertThatThrownBy(() -> file.read(HEADER + rows))
          .hasMessageContainingAll("could be a total", "--totals skip", "--totals none");
      assertThat(file.with(Totals.SKIP).read(HEADER + rows))
          .containsExactly("A-1/tea/3.50", "A-1/jam/4.25", "A-2/mug/12.00");
      assertThat(file.count(LeftOut.TOTALS)).isEqualTo(1);
      assertThat(file.with(Totals.NONE).read(HEADER + rows)).hasSize(4);
    }
  }

  @Test
  void aTotalIsSeenFarBelowTheFirstRows() {
    String text = HEADER + ORDERS.repeat(1000) + "Yhteensä,-,19750.00\n";
    assertThatThrownBy(() -> new OrderFile(folder).splitEvery(9000).read(text))
        .hasMessageContaining("line 3002: this could be a total");
  }

  @Test
  void anOrderWithANameThatAddsUpToNothingIsRead() throws Exception {
    String text = HEADER + "guest,pen,2\n" + (ORDERS + "walk in,pot,15\n").repeat(400);
    assertThat(new OrderFile(folder).splitEvery(1900).read(text)).hasSize(1601);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {ORDERS + "T999,3,19.75\n", "ann,tea,3\nbob,jam,4\ncy,mug,1\neveryone,all,8\n"})
  void aLastLineThatIsTheSumIsRefusedWhateverItsId(String rows) throws Exception {
    OrderFile file = new OrderFile(folder).skippingBadRows();
    assertThatThrownBy(() -> file.read(HEADER + rows))
        .hasMessageContainingAll("line 5", "the sum of all the others", "--totals none");
    assertThat(file.read(HEADER + rows + "A-3,tea,1\n")).hasSize(5);
    assertThat(file.with(Totals.NONE).read(HEADER + rows)).hasSize(4);
  }

  @Test
  void theOptionAlsoDecidesAboutKnownLabels() throws Exception {
    String text = "ann,tea,3\nPage,jam,4\n";
    assertThat(new OrderFile(folder).with(Totals.SKIP).read(text)).containsExactly("ann/tea/3");
    assertThat(new OrderFile(folder).with(Totals.NONE).read(text)).hasSize(2);
  }

  @Test
  void aSecondHeaderIsNotSkippedAsATotal() {
    String text = HEADER + ORDERS + "product,order,price\ntea,A-4,1\n";
    assertThatThrownBy(() -> new OrderFile(folder).with(Totals.SKIP).read(text))
        .hasMessageContaining("header of another table");
  }
}
