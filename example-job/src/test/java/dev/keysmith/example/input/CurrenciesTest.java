package dev.keysmith.example.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CurrenciesTest {
  @TempDir Path folder;

  private static String table(String price, String column, String first, String second) {
    return "order,product,%s,%s\n1,tea,5,%s\n1,jam,500,%s\n"
        .formatted(price, column, first, second);
  }

  @ParameterizedTest
  @CsvSource({
    "Currency, USD, JPY",
    "Währung, Euro, Yen",
    "presentment_currency, 840, 392",
    "Unit, usd, jpy",
    "Pénznem, $, ¥"
  })
  void aColumnWithTwoCurrenciesIsRefused(String name, String first, String second)
      throws Exception {
    String text = table("price", name, first, second);
    OrderFile file = new OrderFile(folder).skippingBadRows();
    assertThatThrownBy(() -> file.read(text))
        .hasMessageContainingAll("line 3", name + "\" says " + second, first, "--mixed-currencies");
    assertThat(file.withMixedCurrencies().read(text)).containsExactly("1/tea/5", "1/jam/500");
  }

  @ParameterizedTest
  @CsvSource({
    "price, Currency, EUR, €",
    "price, Currency, EUR, ''",
    "price, Kind, CUP, MUG",
    "price, Unit, cup, pen",
    "Price (USD), Currency, EUR, EUR"
  })
  void pricesInOneCurrencyAreRead(String price, String name, String first, String second)
      throws Exception {
    assertThat(new OrderFile(folder).read(table(price, name, first, second)))
        .containsExactly("1/tea/5", "1/jam/500");
  }

  @Test
  void aSecondTitleInAnotherCurrencyCannotBeSkipped() {
    String text = "Prices in EUR\norder,product,price\n1,a,2\n2,a,3\nPrices in USD\n1,b,4\n";
    assertThatThrownBy(() -> new OrderFile(folder).skippingBadRows().read(text))
        .hasMessageContaining("line 5: this title names another currency");
  }

  @Test
  void aSecondCurrencyIsSeenInALaterSplit() {
    String text = "order,product,price,ccy\n" + "1,a,2,EUR\n".repeat(1500) + "1,b,900,JPY\n";
    assertThatThrownBy(() -> new OrderFile(folder).splitEvery(4000).read(text))
        .hasMessageContaining("line 1502: the column \"ccy\" says JPY");
  }
}
