package dev.keysmith.example.table;

import static java.util.stream.Collectors.toSet;

import java.util.Currency;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The ways to write a currency. */
final class Currencies {
  private static final Set<String> CODES =
      Currency.getAvailableCurrencies().stream().map(Currency::getCurrencyCode).collect(toSet());

  /** {@code ¢} is left out: the jobs compare bare numbers, and would read {@code 50¢} as 50. */
  private static final Pattern SIGN =
      Pattern.compile("[A-Z]{0,2}[\\p{Sc}&&[^¢]]|RMB|kr\\.?|zł|Kč|Rs\\.?|[元円원]");

  private static final Pattern COMMON_CODE =
      Pattern.compile("(?i)usd|eur|gbp|chf|cny|jpy|inr|cad|aud");

  private Currencies() {}

  /** Only a code in capitals counts, because {@code 5 cup} and {@code 2 pen} are no prices. */
  static boolean isBesideAPrice(String text) {
    return CODES.contains(text) || SIGN.matcher(text).matches();
  }

  /** In a header or a column of its own, a common code may be in lower case too. */
  static boolean isCodeOrSign(String text) {
    return isBesideAPrice(text) || COMMON_CODE.matcher(text).matches();
  }

  /** {@code EUR}, {@code eur} and {@code €} are the same. */
  static boolean areSame(String one, String other) {
    return one.equals(other) || sign(one).equals(sign(other));
  }

  private static String sign(String currency) {
    String code = currency.toUpperCase(Locale.ROOT);
    return CODES.contains(code) ? Currency.getInstance(code).getSymbol(Locale.US) : code;
  }
}
