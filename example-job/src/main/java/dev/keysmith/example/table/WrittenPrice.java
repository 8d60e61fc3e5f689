package dev.keysmith.example.table;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Currency;
import java.util.Set;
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
record WrittenPrice(
    @Nullable BigDecimal withPoint, @Nullable BigDecimal withComma, String currency) {
  private static final int MAX_LENGTH = 200;
  private static final Set<String> CODES =
      Currency.getAvailableCurrencies().stream().map(Currency::getCurrencyCode).collect(toSet());
  private static final String CURRENCY = "[A-Z]{0,2}\\p{Sc}|[A-Z]{3}|kr\\.?|zł|Kč|Rs\\.?|[元円원]";
  private static final Pattern PRICE =
      Pattern.compile(
          "(?<open>\\(?)(?<sign>[-+]?) ?(?:(?<before>%s) ?(?<innerSign>[-+]?))?".formatted(CURRENCY)
              + "(?<number>[.,]?\\d(?:[\\d.,' ]*\\d)?(?:[.,](?=-)|\\.)?)(?:(?<=[.,])--?)?"
              + "(?<exponent>(?:[eE][-+]?\\d{1,2})?)(?<lastSign>-?)"
              + " ?(?<after>%s)?(?<close>\\)?)".formatted(CURRENCY));
  private static final Pattern POINT_NUMBER = number('.', ',');
  private static final Pattern COMMA_NUMBER = number(',', '.');

  /** Thousands come in threes, or in India in twos before the last three. */
  private static Pattern number(char mark, char thousands) {
    return Pattern.compile(
        "(?:\\d*|[1-9]\\d{0,2}([%c' ])(?:\\d{3}\\1)*\\d{3}|[1-9]\\d?(?:[%c]\\d\\d)+[%c]\\d{3})(?:[%c]\\d*)?"
            .formatted(thousands, thousands, thousands, mark));
  }

  /** Returns null if the text is no price. */
  static @Nullable WrittenPrice parse(String text) {
    // Normalizing makes full-width digits and no-break spaces plain, but would also make 5² 52.
    if (text.length() > MAX_LENGTH
        || text.codePoints().anyMatch(c -> Character.getType(c) == Character.OTHER_NUMBER)) {
      return null;
    }
    String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
    Matcher parts = PRICE.matcher(plain.replace('−', '-').replace('–', '-').replace('’', '\''));
    if (!parts.matches()) {
      return null;
    }
    String sign = join(parts, "open", "sign", "innerSign", "lastSign", "close").replace("()", "-");
    String currency = join(parts, "before", "after");
    if (sign.length() > 1 || !"+-".contains(sign) || !isCurrency(currency)) {
      return null;
    }
    BigDecimal withPoint = read(sign, parts, POINT_NUMBER, '.');
    BigDecimal withComma = read(sign, parts, COMMA_NUMBER, ',');
    return withPoint == null && withComma == null
        ? null
        : new WrittenPrice(withPoint, withComma, currency);
  }

  private static String join(Matcher parts, String... groups) {
    StringBuilder joined = new StringBuilder();
    for (String group : groups) {
      joined.append(requireNonNullElse(parts.group(group), ""));
    }
    return joined.toString();
  }

  /** Three capitals may as well be the start of a product id. */
  private static boolean isCurrency(String text) {
    return text.length() < 3
        || CODES.contains(text)
        || text.equals("RMB")
        || !text.matches("[A-Z]{3}");
  }

  private static @Nullable BigDecimal read(String sign, Matcher parts, Pattern form, char mark) {
    String number = parts.group("number");
    if (!form.matcher(number).matches()) {
      return null;
    }
    String digits = number.replace(mark == '.' ? "," : ".", "").replace(" ", "").replace("'", "");
    return new BigDecimal(sign + digits.replace(mark, '.') + parts.group("exponent"));
  }

  boolean showsItsMark() {
    return withPoint == null || withComma == null;
  }

  boolean isWhole() {
    return withPoint != null && withComma != null && withPoint.compareTo(withComma) == 0;
  }
}
