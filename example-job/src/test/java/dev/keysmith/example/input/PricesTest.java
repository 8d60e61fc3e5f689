package dev.keysmith.example.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.example.table.TableOptions.DecimalMark;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PricesTest {
  @TempDir Path folder;

  /** Reads a file with these prices, which are given and returned with an ampersand between. */
  private static String read(OrderFile file, String separator, String prices) throws Exception {
    String text =
        Arrays.stream(prices.split(" & ", -1))
            .map(price -> String.join(separator, "1", "p", '"' + price + "\"\n"))
            .collect(joining());
    return file.read(text).stream().map(row -> row.substring(4)).collect(joining(" & "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          0.10 & 007 & .5 & 5. & +2 & -0.50       | 0.10 & 7 & 0.5 & 5 & 2 & -0.50
          12345678901234567890.123456789          | 12345678901234567890.123456789
          999999999999999999 & 9999999999999999999 | 999999999999999999 & 9999999999999999999
          1,234.50 & 1,234 & 1.234 & 1,23,456.7   | 1234.50 & 1234 & 1.234 & 123456.7
          1.234,50 & 1,234 & 1.234 & 1.234.567    | 1234.50 & 1.234 & 1234 & 1234567
          1\u00A0234,5 & 1\u202F234 & 1 234 567,0 | 1234.5 & 1234 & 1234567.0
          1'234.50 & 1’234 & 12.-                 | 1234.50 & 1234 & 12
          0,125 & 2,125                           | 0.125 & 2.125
          $ (5.00) & $ 1,200.00 & $.50            | -5.00 & 1200.00 & 0.50
          Rs.500 & Rs. 2.50                       | 500 & 2.50
          $5 & $ 5.50 & -$5 & $-5 & ($5.25) & 6   | 5 & 5.50 & -5 & -5 & -5.25 & 6
          5,5 € & 6€ & €7                         | 5.5 & 6 & 7
          EUR 5 & 6EUR                            | 5 & 6
          R$ 1.234,50                             | 1234.50
          １２．５元 & −3 & 3-                    | 12.5 & -3 & -3
          1.22280E+03 & 5e-1 & 1E3                | 1222.80 & 0.5 & 1000
          """)
  void readsOrdinaryForms(String written, String meant) throws Exception {
    assertThat(read(new OrderFile(folder), "\t", written)).isEqualTo(meant);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NaN",
        "Infinity",
        "n/a",
        "-",
        ".",
        "$",
        "1.2.3",
        "1,2,3",
        "12,34.5",
        "1 2",
        "--5",
        "(5",
        "(-5)",
        "()5",
        "5+",
        "5€50",
        "50¢",
        "5%",
        "5²",
        "0x10",
        "5f",
        "1e999999999",
        "PDT5",
        "about 5",
        "2026-03-01",
        "1.5."
      })
  void refusesWhatIsNoNumber(String price) {
    assertThatThrownBy(() -> read(new OrderFile(folder), "\t", "1.5 & " + price))
        .hasMessageContaining("line 2: the price \"" + price + "\" is not a number");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ;    | 1.234           | "1.234" leaves the file's decimal mark in doubt
          ;    | 1,234           | "1,234" leaves the file's decimal mark in doubt
          ,    | $999 & $1.250   | --decimal point or --decimal comma
          `\t` | 1.250 & 2.500   | --decimal point or --decimal comma
          ,    | 5 & 1,234       | --decimal point or --decimal comma
          `\t` | 999 & 1.234     | --decimal point or --decimal comma
          `\t` | 1.5 & 2.5 & 3,5 | line 3: the price "3,5" leaves
          ;    | $5 & €4         | line 2: this price is in €, but
          """)
  void doesNotGuess(String separator, String prices, String message) {
    assertThatThrownBy(() -> read(new OrderFile(folder), separator, prices))
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ,    | 1.23  | 12,50 | --decimal
          `\t` | 999   | 1.234 | --decimal
          ;    | 2,50  | 2.5   | --decimal
          """)
  void aLatePriceThatCastsDoubtOnTheOthersCannotBeSkipped(
      String separator, String early, String late, String message) {
    OrderFile file = new OrderFile(folder).skippingBadRows().splitEvery(5000);
    assertThatThrownBy(() -> read(file, separator, (early + " & ").repeat(1500) + late))
        .hasMessageContainingAll("line 1501", message);
  }

  @Test
  void aCurrencyThatFirstAppearsLateIsNotCompared() {
    assertThatThrownBy(() -> read(new OrderFile(folder), ";", "5 & ".repeat(1500) + "$5 & €4"))
        .hasMessageContaining("line 1501: this price is in $, but");
  }

  @Test
  void takesTheUsersDecimalMark() throws Exception {
    OrderFile file = new OrderFile(folder);
    file.with(DecimalMark.COMMA);
    assertThat(read(file, ";", "1.234 & 1,234")).isEqualTo("1234 & 1.234");
    file.with(DecimalMark.POINT);
    assertThat(read(file, ";", "1.234 & 1,234")).isEqualTo("1.234 & 1234");
  }
}
