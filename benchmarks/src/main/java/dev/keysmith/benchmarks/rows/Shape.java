package dev.keysmith.benchmarks.rows;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A bean, and the data that it is filled with. */
public enum Shape {
  /** {@code Order_0000042, Pdt_01234, 222.80}. Each of 100,000 products has a price of its own. */
  ORDER,
  /** Two ints, the second one of 1,000. */
  INTS,
  /** URLs of 82 characters that share their first 66. */
  URLS,
  /** Phrases of 12 Chinese characters. */
  CHINESE,
  /** 8 groups and 4 sort values, then 120 characters that are not sorted by and start alike. */
  TIES,
  /** A value of 20 properties. */
  WIDE,
  /** A value with 10,000 doubles. */
  ARRAY,
  /** A key with an instant, an enum, a nested bean and two boxes, each null in one row of four. */
  PAYMENT,
  /** A key of five primitives. */
  SENSOR,
  /** A value with a date and a list of one to eight short strings. */
  BASKET;

  public static final List<Shape> KEYS = List.of(ORDER, INTS, URLS, CHINESE, TIES, PAYMENT, SENSOR);

  /** Keysmith is not tuned on these, so they show what to expect of a user's own beans. */
  public static final List<Shape> HELD_OUT = List.of(PAYMENT, SENSOR, BASKET);

  private static final long NOW = 1_800_000_000_000L;

  /** Makes a row. For a key, {@code group} decides the group property. */
  public Row row(int group, RandomGenerator random) {
    return switch (this) {
      case ORDER -> order(group, random.nextInt(100_000));
      case INTS -> new Pair(group, random.nextInt(1_000));
      case URLS ->
          new Hit(
              "https://shop.example.com/catalogue/home-and-garden/furniture/item-"
                  + digits(group, 7)
                  + "/overview",
              time(random));
      case CHINESE -> new Hit(phrase(group), time(random));
      case TIES ->
          new Note(
              group % 8,
              random.nextInt(4),
              "Connection to the payment service timed out, request " + letters(67, random));
      case WIDE -> customer(random);
      case ARRAY -> new Series(group, random.doubles(10_000).toArray());
      case PAYMENT -> payment(group, random);
      case SENSOR ->
          new Measurement(
              group,
              random.nextInt(525_600),
              random.nextInt(-4_000, 6_000) / 100.0,
              random.nextBoolean(),
              random.nextLong(10_000_000_000L));
      case BASKET ->
          new Basket(
              random.nextLong(1_000_000_000),
              LocalDate.ofEpochDay(random.nextInt(19_000, 21_000)),
              Stream.generate(() -> letters(random.nextInt(4, 17), random))
                  .limit(random.nextInt(1, 9))
                  .collect(Collectors.toCollection(ArrayList::new)));
    };
  }

  public Row read(FieldReader in) throws IOException {
    return switch (this) {
      case ORDER -> Order.read(in);
      case INTS -> Pair.read(in);
      case URLS, CHINESE -> Hit.read(in);
      case TIES -> Note.read(in);
      case WIDE -> Customer.read(in);
      case ARRAY -> Series.read(in);
      case PAYMENT -> Payment.read(in);
      case SENSOR -> Measurement.read(in);
      case BASKET -> Basket.read(in);
    };
  }

  /** A key starts with a string and a descending long or price, or else with two ascending ints. */
  public boolean startsWithText() {
    return this == ORDER || this == URLS || this == CHINESE || this == PAYMENT;
  }

  /** Seeded rows, the same in every JVM. */
  public List<Row> sample(int count) {
    return Input.RANDOM.rows(this, count).toList();
  }

  private static Order order(int group, int product) {
    // The factor is coprime to 100,000, so two lines of one price are equal: ties cannot differ.
    long cents = 1 + product * 7_919L % 100_000;
    return new Order(
        "Order_" + digits(group, 7), "Pdt_" + digits(product, 5), BigDecimal.valueOf(cents, 2));
  }

  private static Payment payment(int group, RandomGenerator random) {
    return new Payment(
        "GB29NWBK" + digits(group, 10),
        Instant.ofEpochMilli(time(random)),
        Payment.Method.ALL[random.nextInt(Payment.Method.ALL.length)],
        random.nextInt(4) == 0 ? null : random.nextLong(10_000),
        random.nextInt(4) == 0 ? null : random.nextInt(1, 25),
        new Payment.Shop(letters(2, random), random.nextInt(100_000)));
  }

  private static Customer customer(RandomGenerator random) {
    return new Customer(
        random.nextLong(1_000_000_000),
        letters(14, random),
        letters(10, random) + "@example.com",
        letters(20, random),
        letters(8, random),
        letters(2, random),
        digits(random.nextInt(1_000_000_000), 10),
        random.nextInt(18, 100),
        random.nextInt(500),
        random.nextInt(20),
        random.nextInt(10_000),
        random.nextInt(1_000_000),
        random.nextInt(12),
        time(random),
        time(random),
        time(random),
        random.nextDouble(-90, 90),
        random.nextDouble(-180, 180),
        random.nextDouble(),
        BigDecimal.valueOf(random.nextInt(1_000_000), 2));
  }

  /** Draws from the first 3,000 CJK ideographs, seeded by the group. */
  private static String phrase(int group) {
    return text(new SplittableRandom(group), 12, 0x4E00, 3_000);
  }

  private static String letters(int count, RandomGenerator random) {
    return text(random, count, 'a', 26);
  }

  private static String text(RandomGenerator random, int count, int first, int alphabet) {
    return new String(random.ints(count, first, first + alphabet).toArray(), 0, count);
  }

  private static String digits(int number, int width) {
    String digits = Integer.toString(number);
    return "0".repeat(Math.max(0, width - digits.length())) + digits;
  }

  private static long time(RandomGenerator random) {
    return NOW - random.nextLong(365 * 24 * 3_600_000L);
  }
}
