package dev.keysmith.example.table;

import static dev.keysmith.example.text.BadRow.excerpt;

import dev.keysmith.example.table.TableOptions.DecimalMark;
import dev.keysmith.example.text.BadRow;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How one file writes its prices. It is learnt from the first prices, and every later price is
 * checked against it.
 *
 * @param mark {@code AUTO} if it is not known
 * @param markIsChosen whether the user has named the mark
 * @param currency null if any will do
 */
record PriceFormat(DecimalMark mark, boolean markIsChosen, @Nullable FileCurrency currency) {
  /** So many digits always fit in a long. */
  private static final int MAX_SIMPLE_LENGTH = 18;

  static PriceFormat of(List<Price> first, DecimalMark chosen, @Nullable FileCurrency currency) {
    DecimalMark mark = chosen;
    for (Price price : first) {
      if (mark == DecimalMark.AUTO && (price.withPoint() == null || price.withComma() == null)) {
        mark = price.withComma() == null ? DecimalMark.POINT : DecimalMark.COMMA;
      }
    }
    return new PriceFormat(mark, chosen != DecimalMark.AUTO, currency);
  }

  /** Returns null if the price leaves the file's decimal mark in doubt. */
  @Nullable BigDecimal parse(String text, Row row) throws BadRow, FileCurrency.Mixed {
    BigDecimal simple = parseSimple(text);
    BigDecimal value = simple != null ? simple : parseAny(text);
    if (currency != null) {
      currency.checkColumns(row);
    }
    return value;
  }

  private @Nullable BigDecimal parseAny(String text) throws BadRow, FileCurrency.Mixed {
    Price price = Price.parse(text);
    if (price == null) {
      throw bad(text, "is not a number.");
    }
    if (currency != null) {
      currency.checkSign(price);
    }
    BigDecimal value = valueOf(price);
    if (value == null && markIsChosen) {
      throw bad(text, "does not have a decimal " + mark.name().toLowerCase(Locale.ROOT) + ".");
    }
    return value;
  }

  @Nullable BigDecimal valueOf(Price price) {
    return switch (mark) {
      case POINT -> price.withPoint();
      case COMMA -> price.withComma();
      case AUTO -> price.onlyReading();
    };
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
