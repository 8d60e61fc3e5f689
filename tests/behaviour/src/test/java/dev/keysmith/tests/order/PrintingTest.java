package dev.keysmith.tests.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Strings are printed a word at a time, and short decimals without {@code toPlainString}. */
class PrintingTest {
  @WritableBean(name = "TwoTextsKey")
  record TwoTexts(String up, @SortDesc String down) {}

  @WritableBean(name = "PricedKey")
  record Priced(char mark, BigDecimal price) {}

  @ParameterizedTest
  @ValueSource(chars = {'\t', '\n', '\r', '\\', '\0', '\2', '\f', ' ', '[', ']', 0x7F, 'é', 0x4E5C})
  void aCharacterIsEscapedOrKeptWhereverItStands(char odd) {
    int escape = "\t\n\r\\".indexOf(odd);
    String printed = escape < 0 ? String.valueOf(odd) : "\\" + "tnr\\".charAt(escape);
    for (int before = 0; before < 20; before++) {
      for (int after : new int[] {0, 1, 8, 120}) {
        String text = "a".repeat(before) + odd + "z".repeat(after);
        String expected = "a".repeat(before) + printed + "z".repeat(after);
        TwoTextsKey key = new TwoTextsKey(new TwoTexts(text, text));

        assertThat(key).hasToString(expected + "\t" + expected);
        // A copy's array ends with its record.
        assertThat(key.copy()).hasToString(expected + "\t" + expected);
        assertThat(key.copy().get()).isEqualTo(new TwoTexts(text, text));
      }
    }
  }

  @Test
  void decimalsArePlainAtEveryLengthAndScale() {
    for (int digits = 0; digits <= 20; digits++) {
      BigInteger power = BigInteger.TEN.pow(digits);
      BigInteger nines = power.subtract(BigInteger.ONE);
      for (BigInteger unscaled : new BigInteger[] {power, nines, nines.negate()}) {
        for (int scale = -2; scale <= 20; scale++) {
          BigDecimal price = new BigDecimal(unscaled, scale);

          assertThat(new PricedKey(new Priced('\t', price)))
              .hasToString("\\t\t" + price.toPlainString());
        }
      }
    }
  }
}
