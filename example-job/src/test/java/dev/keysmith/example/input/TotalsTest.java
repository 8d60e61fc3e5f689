package dev.keysmith.example.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.example.text.RowReader.LeftOut;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TotalsTest {
  private static final String HEADER = "order,product,price\n";
  private static final String FIRST = "A-1,tea,3.50 & A-1,jam,4.25";
  private static final String SECOND = "A-2,mug,12.00";
  private static final String BOTH = FIRST + " & " + SECOND;

  @TempDir Path folder;

  /** The lines are given with an ampersand between. */
  private static String table(String lines) {
    return HEADER + lines.replace(" & ", "\n") + "\n";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Yhteensä | " + BOTH + " & Yhteensä,-,19.75",
        "all * | " + BOTH + " & All orders,3 items,19.74",
        "March* | " + BOTH + " & March 2024,3,55.25",
        "Median | " + BOTH + " & Median,all,4.25",
        "T999 | " + BOTH + " & T999,3,19.75",
        "Σ | Σ,all,19.75 & " + BOTH,
        "* Ergebnis | " + FIRST + " & A-1 Ergebnis,2,7.75 & " + SECOND,
        "order total | " + FIRST + " & A-1,Order total,7.75 & " + SECOND,
        "Total | " + BOTH + " & A-1,Total,7.75 & A-2,Total,12.00",
        "* item* | A-1,2 items,7.75 & " + FIRST + " & A-2,1 item,12.00 & " + SECOND,
        "NULL | " + FIRST + " & A-1,NULL,7.75 & " + SECOND + " & A-2,NULL,12.00"
      })
  void aTotalUnderAnyLabelIsNoOrder(String label, String lines) throws Exception {
    String text = table(lines);
    int totals = lines.split(" & ", -1).length - 3;
    for (long splitSize : new long[] {7, 30, 1000}) {
      OrderFile file = new OrderFile(folder).skippingBadRows().splitEvery(splitSize);
      assertThatThrownBy(() -> file.read(text))
          .hasMessageContainingAll("could be a total", "--totals none");
      assertThat(file.withTotals("none").read(text)).hasSize(3 + totals);
      assertThat(file.withTotals(label).read(text))
          .containsExactly("A-1/tea/3.50", "A-1/jam/4.25", "A-2/mug/12.00");
      assertThat(file.count(LeftOut.TOTALS)).isEqualTo(totals);
    }
  }

  @Test
  void sectionsThatEndWithTheirSumsAreRefused() {
    String text = table(FIRST + " & 2026-01,-,7.75 & A-2,mug,12 & A-3,pen,1 & 2026-02,-,13");
    assertThatThrownBy(() -> new OrderFile(folder).read(text))
        .hasMessageContaining("line 4: this could be a total");
  }

  @Test
  void aLabelIsAWholeField() throws Exception {
    String text = table("1,Colgate Total,4.15 & 1,soap,2.30 & 1,Total,6.45");
    assertThat(new OrderFile(folder).withTotals("total").read(text))
        .containsExactly("1/Colgate Total/4.15", "1/soap/2.30");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Yhteensä,-,19750.00 & A-3,pen,1", "T999,-,19750.00"})
  void aTotalIsSeenFarBelowTheFirstRows(String last) {
    String text = table((BOTH + " & ").repeat(1000) + last);
    assertThatThrownBy(() -> new OrderFile(folder).splitEvery(9000).read(text))
        .hasMessageContaining("line 3002: this could be a total");
  }

  @Test
  void namingOneLabelHidesNoOther() throws Exception {
    String text = table("ann,tea,3 & ann,jam,4 & ann Sum,-,7 & bob,mug,1 & ,Grand Total,8");
    assertThatThrownBy(() -> new OrderFile(folder).withTotals("Grand Total").read(text))
        .hasMessageContaining("line 4: this could be a total");
    assertThat(new OrderFile(folder).withTotals("Grand Total", "* Sum").read(text)).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "guest,pen,2 & " + BOTH + " & walk in,pot,15",
        "1,a,10 & 1,b,20 & 1,c,30",
        "1,a,10 & 1,b,20 & 2,c,20 & 2,d,50",
        "1,tea,2.00 & 2,milk,1.50 & 3,Colgate Total,9.00",
        "1,a,10 & 1,b,20 & 1,c,30 & 1,d,60 & 2,a,10",
        "1,pen,5 & 1,ink,5 & 2,pen,6 & 2,ink,6",
        BOTH + " & A-3,Total cereal,4 & A-3,Sumac,99"
      })
  void ordersThatOnlyLookLikeTotalsAreRead(String lines) throws Exception {
    List<String> rows = List.of(lines.replace(',', '/').split(" & ", -1));
    assertThat(new OrderFile(folder).read(table(lines))).isEqualTo(rows);
    assertThat(new OrderFile(folder).splitEvery(9).read(table(lines))).isEqualTo(rows);
  }

  @Test
  void anOrderMayBeCalledTotal() throws Exception {
    assertThat(new OrderFile(folder).withTotals("none").read("ann,tea,3\nTotal,jam,4\n"))
        .hasSize(2);
  }

  @Test
  void aSecondHeaderIsNotPassedOverAsATotal() {
    String text = table(BOTH + " & product,order,total & tea,A-4,1");
    assertThatThrownBy(() -> new OrderFile(folder).withTotals("total").read(text))
        .hasMessageContaining("header of another table");
  }
}
