package dev.keysmith.example.table;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the text of a price can mean, taken alone. {@code 1,234.50} has one reading, {@code 1,234}
 * has two, and {@code 12} has the same one twice.
 *
 * @param withPoint its value if the decimal mark is a point
 * @param withComma its value if the decimal mark is a comma
 * @param currency the sign or code beside it, or nothing
 */
record Price(@Nullable BigDecimal withPoint, @Nullable BigDecimal withComma, String currency) {
  private static final int MAX_LENGTH = 200;

  /** The point of {@code Rs.5} is no decimal mark, and the dash of {@code 5,-} is no sign. */
  private static final Pattern PARTS =
      Pattern.compile(
          "(?<before>\\D*?)(?<number>(?:(?<!\\p{L})[.,])?\\d(?:[\\d.,' ]*\\d)?(?:[.,](?=-)|\\.)?)"
              + "(?:(?<=[.,])--?)?(?<exponent>(?:[eE][-+]?\\d{1,2})?)(?<after>\\D*)");

  /** The ways to write a sign, with 0 in the place of the number. */
  private static final Map<String, String> SIGNS =
      Map.of("0", "+", "+0", "+", "-0", "-", "0-", "-", "(0)", "-");

  private static final Pattern CURRENCY_OR_SPACE = Pattern.compile("[^-+()0]");
  private static final Pattern SIGN_OR_SPACE = Pattern.compile("[-+()0 ]");
  private static final Pattern POINT_NUMBER = number('.', ',');
  private static final Pattern COMMA_NUMBER = number(',', '.');

  /** Thousands come in threes, or in India in twos before the last three. */
  private static Pattern number(char mark, char thousands) {
    return Pattern.compile(
        "(?:\\d*|[1-9]\\d{0,2}([%c' ])(?:\\d{3}\\1)*\\d{3}|[1-9]\\d?(?:[%c]\\d\\d)+[%c]\\d{3})(?:[%c]\\d*)?"
            .formatted(thousands, thousands, thousands, mark));
  }

  static boolean isPrice(String text) {
    return parse(text) != null;
  }

  /** Returns null if the text is no price. */
  static @Nullable Price parse(String text) {
    // Normalizing makes full-width digits and no-break spaces plain, but would also make 5² 52.
    if (text.length() > MAX_LENGTH
        || text.codePoints().anyMatch(c -> Character.getType(c) == Character.OTHER_NUMBER)) {
      return null;
    }
    String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
    Matcher parts = PARTS.matcher(plain.replace('−', '-').replace('–', '-').replace('’', '\''));
    if (!parts.matches()) {
      return null;
    }
    String around = parts.group("before") + "0" + parts.group("after");
    String sign = SIGNS.get(CURRENCY_OR_SPACE.matcher(around).replaceAll(""));
    String currency = SIGN_OR_SPACE.matcher(around).replaceAll("");
    if (sign == null || !(currency.isEmpty() || Currencies.isBesideAPrice(currency))) {
      return null;
    }
    BigDecimal withPoint = read(sign, parts, POINT_NUMBER, '.');
    BigDecimal withComma = read(sign, parts, COMMA_NUMBER, ',');
    return withPoint == null && withComma == null
        ? null
        : new Price(withPoint, withComma, currency);
  }

  private static @Nullable BigDecimal read(String sign, Matcher parts, Pattern form, char mark) {
    String number = parts.group("number");
    if (!form.matcher(number).matches()) {
      return null;
    }
    String digits = number.replace(mark == '.' ? "," : ".", "").replace(" ", "").replace("'", "");
    return new BigDecimal(sign + digits.replace(mark, '.') + parts.group("exponent"));
  }

  /** Returns null if the price has two readings. */
  @Nullable BigDecimal onlyReading() {
    if (withPoint == null || withComma == null) {
      return withPoint == null ? withComma : withPoint;
    }
    return withPoint.compareTo(withComma) == 0 ? withPoint : null;
  }
}
