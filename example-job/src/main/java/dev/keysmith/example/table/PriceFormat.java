package dev.keysmith.example.table;

import static dev.keysmith.example.text.BadRow.excerpt;
import static java.util.Objects.requireNonNull;

import dev.keysmith.example.table.TableOptions.DecimalMark;
import dev.keysmith.example.text.BadRow;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How one file writes its prices: with one decimal mark, in one currency. Both are learnt from the
 * first prices, and every later price is checked against them.
 *
 * @param mark {@code AUTO} if it is not known
 * @param currency empty if the first prices name none
 */
record PriceFormat(DecimalMark mark, Basis basis, String currency) {
  /** So many digits always fit in a long. */
  private static final int MAX_SIMPLE_LENGTH = 18;

  /** Why the file is read with its mark. */
  enum Basis {
    CHOSEN,
    SHOWN,
    /** No price shows the mark, but a file that commas separate has points. */
    COMMA_SEPARATED,
    /** Every price is like {@code 1.234}, so they are in the same order with either mark. */
    NO_WHOLE_NUMBERS
  }

  static PriceFormat of(List<WrittenPrice> prices, Separator separator, DecimalMark chosen) {
    String currency =
        prices.stream().map(WrittenPrice::currency).reduce("", (a, b) -> a.isEmpty() ? b : a);
    if (chosen != DecimalMark.AUTO) {
      return new PriceFormat(chosen, Basis.CHOSEN, currency);
    }
    for (WrittenPrice price : prices) {
      if (price.showsItsMark()) {
        DecimalMark mark = price.withComma() == null ? DecimalMark.POINT : DecimalMark.COMMA;
        return new PriceFormat(mark, Basis.SHOWN, currency);
      }
    }
    if (separator.symbol() == ',') {
      return new PriceFormat(DecimalMark.POINT, Basis.COMMA_SEPARATED, currency);
    }
    // Semicolons come from countries where 1.234 is a thousand and more.
    return separator.symbol() == ';' || prices.stream().anyMatch(WrittenPrice::isWhole)
        ? new PriceFormat(DecimalMark.AUTO, Basis.SHOWN, currency)
        : new PriceFormat(DecimalMark.POINT, Basis.NO_WHOLE_NUMBERS, currency);
  }

  /** Returns null if the price leaves the file's decimal mark in doubt. */
  @Nullable BigDecimal parse(String text) throws BadRow {
    BigDecimal simple = basis == Basis.NO_WHOLE_NUMBERS ? null : parseSimple(text);
    if (simple != null) {
      return simple;
    }
    WrittenPrice price = WrittenPrice.parse(text);
    if (price == null) {
      throw bad(text, "is not a number.");
    }
    if (!price.currency().isEmpty() && !price.currency().equals(currency)) {
      throw bad(
          text,
          "cannot be compared with this file's first prices, in %s."
              .formatted(currency.isEmpty() ? "no currency" : currency));
    }
    boolean twoReadings = !price.showsItsMark() && !price.isWhole();
    if (mark == DecimalMark.AUTO) {
      return twoReadings
          ? null
          : requireNonNull(price.withPoint() != null ? price.withPoint() : price.withComma());
    }
    BigDecimal value = mark == DecimalMark.COMMA ? price.withComma() : price.withPoint();
    if (value == null && basis == Basis.CHOSEN) {
      throw bad(text, "does not have a decimal " + mark.name().toLowerCase(Locale.ROOT) + ".");
    }
    boolean assumed = basis == Basis.COMMA_SEPARATED || basis == Basis.NO_WHOLE_NUMBERS;
    return (assumed && twoReadings && text.contains(","))
            || (basis == Basis.NO_WHOLE_NUMBERS && price.isWhole())
        ? null
        : value;
  }

  /** The quick way for nearly all prices: digits, and at most the file's own decimal mark. */
  private @Nullable BigDecimal parseSimple(String text) {
    int length = text.length();
    char symbol = mark == DecimalMark.COMMA ? ',' : '.';
    long unscaled = 0;
    int scale = 0;
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9' && i < MAX_SIMPLE_LENGTH) {
        unscaled = unscaled * 10 + (c - '0');
      } else if (c == symbol && mark != DecimalMark.AUTO && scale == 0 && i < length - 1) {
        scale = length - 1 - i;
      } else {
        return null;
      }
    }
    return BigDecimal.valueOf(unscaled, scale);
  }

  private static BadRow bad(String text, String problem) {
    return new BadRow("the price \"" + excerpt(text) + "\" " + problem);
  }
}
