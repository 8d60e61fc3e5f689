package dev.keysmith.tests.definitions;

import static dev.keysmith.tests.definitions.PlainShape.LEVEL;
import static dev.keysmith.tests.definitions.PlainShape.NATURAL;
import static dev.keysmith.tests.definitions.Samples.LONGS;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Period;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Currency;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.hadoop.fs.Path;

/** JDBC's times, addresses, locales and the like, each in the order that the manual gives it. */
@SuppressWarnings({"JavaUtilDate", "deprecation"}) // Supported types, and Locale's constructors.
final class LibraryValues {
  private static final List<String> URIS =
      List.of(
          "", "a", "a/b", "../a?q=%20#f", "http://a/", "http://b:80/é", "mailto:x@y", "file:/t");

  private static final List<String> PATHS =
      List.of(
          ".", "a", "/", "/a b", "/a%20b", "/a?b#c", "./a:b", "hdfs://nn:8020/a/../é", "file:/t");

  private static final List<String> ADDRESSES =
      List.of(
          "00000000",
          "0a000001",
          "ff000001",
          "0".repeat(32),
          "0".repeat(20) + "ffff0a000001",
          "fe80" + "0".repeat(27) + "1");

  private static final List<Locale> LOCALES =
      List.of(
          Locale.ROOT,
          Locale.ENGLISH,
          Locale.US,
          new Locale("en_US"),
          new Locale("", "NO", "not a variant"),
          new Locale("no", "NO", "NY"),
          new Locale("ja", "JP", "JP"),
          new Locale("iw"),
          Locale.forLanguageTag("sr-Latn-RS"),
          Locale.forLanguageTag("sr-RS"),
          Locale.forLanguageTag("en-US-u-co-phonebk"));

  static final List<PlainShape> ALL =
      List.of(
          mutable("java.sql.Timestamp", LibraryValues::timestamp, NATURAL),
          mutable("java.sql.Date", dice -> new java.sql.Date(dice.pick(LONGS)), NATURAL),
          mutable("java.sql.Time", dice -> new Time(dice.pick(LONGS)), NATURAL),
          new PlainShape(
              "java.net.URI",
              true,
              dice -> URI.create(respelled(dice.pick(URIS), dice)),
              comparing(uri -> uri.toString().replace("file:///", "file:/")),
              comparing(uri -> uri.toString().startsWith("file:///")),
              uri -> Optional.of(uri.toString())),
          printed(
              "org.apache.hadoop.fs.Path",
              dice -> new Path(dice.pick(PATHS)),
              comparing((Path path) -> path.toUri().toString())),
          printed("ZoneId", dice -> dice.pick(Samples.ZONES), comparing(ZoneId::getId)),
          printed(
              "Currency",
              dice -> Currency.getInstance(dice.pick(List.of("EUR", "DEM", "XXX"))),
              comparing(Currency::getCurrencyCode)),
          printed(
              "Period",
              dice -> Period.of(dice.roll(3) - 1, dice.roll(2) * 12, dice.pick(LONGS).intValue()),
              comparingInt(Period::getYears)
                  .thenComparingInt(Period::getMonths)
                  .thenComparingInt(Period::getDays)),
          printed(
              "Locale",
              dice -> dice.pick(LOCALES),
              comparing(Locale::getLanguage)
                  .thenComparing(Locale::getCountry)
                  .thenComparing(Locale::getVariant)
                  .thenComparing(
                      locale ->
                          locale.getScript().isEmpty() && !locale.hasExtensions()
                              ? ""
                              : locale.toLanguageTag())),
          mutable(
              "BitSet",
              dice -> BitSet.valueOf(Samples.bytes(dice)),
              comparing(LibraryValues::flags, Arrays::compare)),
          new PlainShape(
              "java.net.InetAddress",
              true,
              LibraryValues::address,
              comparing(
                  address -> ((InetAddress) address).getAddress(),
                  comparingInt((byte[] bytes) -> bytes.length)
                      .thenComparing(Arrays::compareUnsigned)),
              comparing((Object address) -> address.toString().replaceAll("/.*", ""))
                  .thenComparingInt(
                      address -> address instanceof Inet6Address six ? six.getScopeId() : 0),
              address -> Optional.of(((InetAddress) address).getHostAddress())));

  private LibraryValues() {}

  private static <T> PlainShape printed(
      String source, Function<Dice, T> values, Comparator<T> order) {
    return new PlainShape(
        source, true, values::apply, untyped(order), LEVEL, value -> Optional.of(value.toString()));
  }

  private static <T> PlainShape mutable(
      String source, Function<Dice, T> values, Comparator<? super T> order) {
    return new PlainShape(
        source, false, values::apply, untyped(order), LEVEL, value -> Optional.empty());
  }

  @SuppressWarnings("unchecked") // A shape compares only its own values.
  private static Comparator<Object> untyped(Comparator<?> order) {
    return (Comparator<Object>) order;
  }

  /** Now and then, an equal URI that is spelled in another way. */
  private static String respelled(String uri, Dice dice) {
    return dice.rollTieBreak(2) == 0 ? uri : uri.replace("file:/", "file:///");
  }

  private static Timestamp timestamp(Dice dice) {
    Timestamp time = new Timestamp(dice.pick(LONGS));
    time.setNanos(time.getNanos() + dice.pick(List.of(0, 1, 999_999)));
    return time;
  }

  private static boolean[] flags(BitSet bits) {
    boolean[] flags = new boolean[bits.length()];
    bits.stream().forEach(index -> flags[index] = true);
    return flags;
  }

  private static InetAddress address(Dice dice) {
    byte[] bytes = HexFormat.of().parseHex(dice.pick(ADDRESSES));
    String name = Arrays.asList(null, "a.invalid", "b.invalid").get(dice.rollTieBreak(3));
    int scope = List.of(-1, 1, 7).get(dice.rollTieBreak(3));
    try {
      return bytes.length == 4
          ? InetAddress.getByAddress(name, bytes)
          : Inet6Address.getByAddress(name, bytes, scope);
    } catch (UnknownHostException e) {
      throw new AssertionError(e);
    }
  }
}
