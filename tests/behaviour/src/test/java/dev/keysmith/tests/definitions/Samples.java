package dev.keysmith.tests.definitions;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Values at the edges of their types, and on both sides of where an encoding might change. */
final class Samples {
  static final List<Long> LONGS =
      List.of(
          Long.MIN_VALUE,
          Long.MAX_VALUE,
          -1L,
          0L,
          1L,
          2L,
          3L,
          127L,
          -128L,
          253L,
          254L,
          255L,
          256L,
          32767L,
          -32768L,
          (long) Integer.MAX_VALUE,
          (long) Integer.MIN_VALUE);

  static final List<Double> DOUBLES =
      List.of(
          Double.NaN,
          Double.longBitsToDouble(-1),
          Double.NEGATIVE_INFINITY,
          Double.POSITIVE_INFINITY,
          -Double.MAX_VALUE,
          Double.MIN_VALUE,
          -Double.MIN_VALUE,
          -0.0,
          0.0,
          1.0,
          -1.5,
          (double) Float.MIN_VALUE,
          (double) Float.MAX_VALUE);

  static final List<BigInteger> INTEGERS =
      Stream.of(0, 1, 7, 8, 15, 63, 64, 991, 999, 1007, 2100)
          .map(BigInteger.ONE::shiftLeft)
          .flatMap(n -> Stream.of(n, n.negate(), n.not(), n.subtract(BigInteger.ONE)))
          .toList();

  static final List<Instant> INSTANTS =
      List.of(
          Instant.MIN,
          Instant.MAX,
          Instant.EPOCH,
          Instant.ofEpochSecond(0, 1),
          Instant.ofEpochSecond(0, -1),
          Instant.ofEpochSecond(1));

  static final List<Duration> DURATIONS =
      List.of(
          Duration.ZERO,
          Duration.ofNanos(-1),
          Duration.ofNanos(1),
          Duration.ofSeconds(Long.MIN_VALUE),
          Duration.ofSeconds(Long.MAX_VALUE, 999_999_999));

  static final List<LocalDate> DATES =
      List.of(
          LocalDate.MIN,
          LocalDate.MAX,
          LocalDate.EPOCH,
          LocalDate.of(-1, 12, 31),
          LocalDate.of(2024, 2, 29),
          LocalDate.of(2024, 10, 27),
          LocalDate.of(2024, 10, 27));

  static final List<LocalTime> TIMES =
      List.of(LocalTime.MIN, LocalTime.MAX, LocalTime.of(1, 30), LocalTime.of(2, 30));

  static final List<ZoneOffset> OFFSETS =
      List.of(
          ZoneOffset.MIN,
          ZoneOffset.MAX,
          ZoneOffset.UTC,
          ZoneOffset.ofHours(1),
          ZoneOffset.ofTotalSeconds(-1));

  static final List<ZoneId> ZONES =
      Stream.of("Z", "UTC", "+01:00", "-18:00", "Europe/Oslo", "Europe/Paris", "Europe/London")
          .map(ZoneId::of)
          .toList();

  private static final List<String> PIECES =
      Stream.concat(
              Stream.of("a", "a", "b", "oslo", "prefix shared by many", "x".repeat(250), "\\N"),
              Arrays.stream(
                      new int[] {
                        0, 1, 2, 3, 4, '\t', '\n', '\r', '\\', '_', 'I', 0x7F, 0x80, 0xDF, 0xFF,
                        0x130, 0x131, 0x3C2, 0x3A3, 0x10FF, 0x1100, 0x212A, 0x3042, 0x4DFF, 0x4E00,
                        0x9FFF, 0xAC00, 0xD7FF, 0xD801, 0xDC00, 0xDFFF, 0xE000, 0xFF21, 0xFFFF,
                        0x10400, 0x1F600, 0x10FFFF
                      })
                  .mapToObj(Character::toString))
          .toList();

  private static final List<String> DIGITS =
      List.of(
          "0",
          "1",
          "1",
          "9",
          "10",
          "11",
          "101",
          "99",
          "105",
          "999999999999999999",
          "9999999999999999999",
          "1234567890123456789012345678901234567891",
          "1234567890123456789012345678901234567892");

  private static final List<Integer> SCALES =
      List.of(
          0,
          0,
          0,
          1,
          2,
          -1,
          62,
          63,
          64,
          -60,
          -61,
          127,
          -128,
          2000,
          Integer.MIN_VALUE,
          Integer.MAX_VALUE - 600);

  private Samples() {}

  static String string(Dice dice) {
    StringBuilder text = new StringBuilder();
    for (int i = dice.roll(4); i > 0; i--) {
      text.append(dice.pick(PIECES));
    }
    return text.toString();
  }

  static String stringInAnyCase(Dice dice) {
    String text = string(dice);
    return List.of(text, text.toUpperCase(Locale.ROOT), text.toLowerCase(Locale.ROOT))
        .get(dice.rollTieBreak(3));
  }

  static BigDecimal decimal(Dice dice) {
    BigInteger digits = new BigInteger(dice.pick(DIGITS));
    int zeros = List.of(0, 1, 2, 17, 254, 255, 256, 510).get(dice.rollTieBreak(8));
    return new BigDecimal(
        (dice.roll(2) == 0 ? digits : digits.negate()).multiply(BigInteger.TEN.pow(zeros)),
        dice.pick(SCALES) + zeros);
  }

  /** Mostly short, so that one array is often a prefix of another. */
  static int length(Dice dice) {
    return dice.pick(List.of(0, 1, 1, 2, 2, 3, 4, 7, 8, 9, 16, 17, 33, 257));
  }

  static byte[] bytes(Dice dice) {
    Dice content = dice.part();
    byte[] bytes = new byte[length(dice)];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = content.roll(2) == 0 ? 0 : content.pick(LONGS).byteValue();
    }
    return bytes;
  }

  static LocalDateTime dateTime(Dice dice) {
    return dice.pick(DATES).atTime(dice.pick(TIMES));
  }
}
