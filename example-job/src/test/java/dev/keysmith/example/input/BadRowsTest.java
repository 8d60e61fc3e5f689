package dev.keysmith.example.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.keysmith.example.table.TableOptions.Quotes;
import dev.keysmith.example.text.RowReader.LeftOut;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadRowsTest {
  private static final int MIB = 1 << 20;

  @TempDir Path folder;

  static Stream<Arguments> badRows() {
    return Stream.of(
        bad("1,p1,abc", "the price \"abc\" is not a number"),
        bad("guest,gift,free", "the price \"free\" is not a number"),
        bad("order7,product7,price", "the price \"price\" is not a number"),
        bad("#1001,p1,n/a", "the price \"n/a\" is not a number"),
        bad("1,p1,", "the price is empty"),
        bad("1,,12.5", "the product id is empty"),
        bad("Total,,12.5", "this is a total"),
        bad("1.23457E+11,p1,5", "a spreadsheet has rounded a long id"),
        bad("1,4.00638E+12,5", "a spreadsheet has rounded a long id"),
        bad("1,\"12\\\" pipe\",5", "its quotes are not valid CSV"),
        bad("1,p1", "expected 3 fields separated by commas, and found 2"),
        bad("1001", "expected 3 fields separated by commas, and found 1"),
        bad("1;p1;5", "expected 3 fields separated by commas, and found 1"),
        bad("1,p1,12,50", "expected 3 fields separated by commas, and found 4"),
        bad("\"1\",\"p1,5", "its quotes are not valid CSV"),
        bad("\"1\",\"p\"1,5", "its quotes are not valid CSV"),
        bad("1,café,5", "the text is not UTF-8"),
        bad("1,p1," + "9".repeat(300), "the price \"999"),
        bad("1," + "p".repeat(MIB - 3) + ",5", "the line is longer than 1 MiB"),
        bad("1," + "p".repeat(3 * MIB) + ",5", "the line is longer than 1 MiB"));
  }

  private static Arguments bad(String row, String problem) {
    return arguments(Named.of(start(row), row), problem);
  }

  private static String start(String row) {
    return row.substring(0, Math.min(row.length(), 20)).replace('é', '\uFFFD');
  }

  @ParameterizedTest
  @MethodSource("badRows")
  void failsWithThePlaceAndTheText(String row, String problem) {
    byte[] content = ("2,a,1.5\r\n\r\n" + row + "\r\n3,b,2\r\n").getBytes(ISO_8859_1);
    assertThatThrownBy(() -> new OrderFile(folder).read(content))
        .hasMessageContainingAll("orders.txt, line 3: " + problem, start(row));
  }

  @ParameterizedTest
  @MethodSource("badRows")
  void aBadFirstRowIsNoHeader(String row, String problem) {
    byte[] content = (row + "\n2,a,1.5\n3,b,2\n").getBytes(ISO_8859_1);
    assertThatThrownBy(() -> new OrderFile(folder).read(content))
        .hasMessageContaining("orders.txt, line 1: " + problem);
  }

  @ParameterizedTest
  @MethodSource("badRows")
  void skippingCostsThatRowAlone(String row) throws Exception {
    OrderFile file = new OrderFile(folder).skippingBadRows();
    byte[] content =
        (row + "\n2,a,1.5\n4,c,1\n5,d,1\n" + row + "\n3,\"b\",2\n" + row).getBytes(ISO_8859_1);
    assertThat(file.read(content)).containsExactly("2/a/1.5", "4/c/1", "5/d/1", "3/b/2");
    assertThat(file.count(LeftOut.BAD_ROWS)).isEqualTo(3);
    assertThat(file.count(LeftOut.TITLES_AND_HEADERS)).isZero();
  }

  @Test
  void theLimitIsOneMibOfBytes() throws Exception {
    String product = "é".repeat(MIB / 2 - 2);
    assertThat(new OrderFile(folder).read("1," + product + ",5\n")).hasSize(1);
    assertThatThrownBy(() -> new OrderFile(folder).read("1," + product + ",55\n"))
        .hasMessageContaining("longer than 1 MiB");
  }

  @Test
  void aUselessHeaderFailsEvenWhenBadRowsAreSkipped() {
    OrderFile file = new OrderFile(folder).skippingBadRows();
    assertThatThrownBy(() -> file.read("order,product,quantity\n1,a,2\n"))
        .hasMessageContainingAll("line 1", "no column for the price", "--columns");
    assertThatThrownBy(() -> file.read("order,product,amount,total\n1,a,2,3\n"))
        .hasMessageContaining("both \"amount\" and \"total\" could be the price");
  }

  static Stream<Arguments> filesThatDoNotFit() {
    String good = "order,product,price\n" + "1,a,2\n".repeat(1200);
    return Stream.of(
        arguments("Order No;Item No;Net;VAT\nX;Y;10,00;1,90\n", "no column for the price"),
        arguments("X;Y;10;1,90;0,5\nX;Z;20;3,80;0,5\n", "separated by semicolons, and found 5"),
        arguments("X Y 10 1,90 0,5\nX Z 20 3,80 0,5\n", "by commas or by spaces"),
        arguments("1,5;a;2,50\n", "by semicolons or by commas"),
        arguments("Dear Sir,\nthank you\n", "--separator"),
        arguments("order,product,price\n1,a,2\n1,b,x\n1,c,y\n", "Most rows are bad (2 of 3"),
        arguments(good + "1;a;2\n".repeat(1201), "Most rows are bad (1201 of 2401"),
        arguments(good + "product,order,price\na,1,2\n", "line 1202: this is the header of"),
        arguments("order,x,product,price\n1,\"a,p,n/a\n2,b\",q,3\n", "--quotes none"),
        arguments("order,x,product,price\n1,\"a,p,9\n2,b\",q,n/a\n", "--quotes none"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("filesThatDoNotFit")
  void skippingIsNeitherAdvisedNorAllowed(String text, String message) {
    for (OrderFile file :
        new OrderFile[] {new OrderFile(folder), new OrderFile(folder).skippingBadRows()}) {
      assertThatThrownBy(() -> file.read(text))
          .hasMessageContaining(message)
          .hasMessageNotContaining("--skip-bad-rows");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2,b,12,50,", "2,b,12"})
  void anEmptyLastFieldHidesNoShift(String row) {
    String text = "order,product,price,note\n1,a,2,\n1,c,2,\n" + row;
    assertThatThrownBy(() -> new OrderFile(folder).read(text))
        .hasMessageContaining("line 4: expected 4 fields");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# updated 2024",
        "Page 1 2",
        "TOTAL: 2 12",
        "Sub-Totals: 2 1",
        "\"Grand Total\" 2 12"
      })
  void aReportsOwnLinesAreNoOrders(String line) throws Exception {
    OrderFile file = new OrderFile(folder).skippingBadRows();
    assertThat(file.read("1 a 5\n" + line + "\nguest b 7\n")).containsExactly("1/a/5", "guest/b/7");
    assertThat(file.count(LeftOut.BAD_ROWS)).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "order,product,price\n1,\"lam\n3,tv 32\",9\n4,x,1\n",
        "order,product,price,note\n1,\"lam\n3,tv 32\",9,ok\n4,x,1,\n",
        "order,a,b,product,price\n1,\"cut\n3,5\",,tv 32\",9\n4,,,x,1\n"
      })
  void aQuoteInATruncatedRowSwallowsNoOther(String text) throws Exception {
    OrderFile file = new OrderFile(folder).skippingBadRows().splitEvery(9);
    assertThatThrownBy(() -> file.read(text)).hasMessageContainingAll("line 2", "--quotes none");
    assertThat(file.with(Quotes.NONE).read(text)).containsExactly("3/tv 32\"/9", "4/x/1");
  }

  @Test
  void aNoteUnderNoNameIsNoShift() throws Exception {
    String text = "order,product,price,\n1,a,2,\n1,b,3,gift wrap\n2,c,4,\n";
    assertThat(new OrderFile(folder).read(text)).containsExactly("1/a/2", "1/b/3", "2/c/4");
    assertThatThrownBy(() -> new OrderFile(folder).read(text + "3,d,12,50\n"))
        .hasMessageContaining("line 5: expected 3 fields");
  }

  @Test
  void dataAboveAHeaderIsNoTitle() {
    assertThatThrownBy(() -> new OrderFile(folder).read("A a 1\norder product price\nB b 2\n"))
        .hasMessageContaining("line 1: this could be a title or a row");
  }

  @Test
  void aTitleThatHasTheFormOfARowIsNotGuessedAt() throws Exception {
    String text = "Orders March 2024\n001 tea 3\n002 jam 4\n";
    OrderFile file = new OrderFile(folder);
    assertThatThrownBy(() -> file.read(text))
        .hasMessageContainingAll("line 1: this could be a title or a row", "--totals none");
    assertThatThrownBy(() -> file.read("Report,Q1,2024\nA1,tea,3\n"))
        .hasMessageContaining("line 1: this could be a title or a row");
    assertThat(file.read("# " + text)).containsExactly("001/tea/3", "002/jam/4");

    assertThat(file.withTotals("none").read(text)).startsWith("Orders/March/2024");
  }

  @Test
  void anUnknownHeaderIsToldHowToBeKnown() {
    assertThatThrownBy(() -> new OrderFile(folder).read("foo,bar,baz\n1,a,2\n"))
        .hasMessageContaining("If this is a header, give its names with --columns");
  }

  @Test
  void controlCharactersAreSpelledOut() {
    assertThatThrownBy(() -> new OrderFile(folder).read("1,a,2\n1,a,\u001B[2J\n"))
        .hasMessageContaining("1,a,\\u001B[2J")
        .hasMessageNotContaining("\u001B");
  }
}
