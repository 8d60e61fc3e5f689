package dev.keysmith.tests.sort;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Random;
import org.apache.hadoop.io.BytesWritable;

/** A seeded stream of map output. */
record Workload(long seed, Shape shape, Values values, int rows) {
  enum Shape {
    RANDOM,
    SORTED,
    REVERSED,
    SKEWED,
    FEW_KEYS,
    ALL_EQUAL,
    URLS,
    CHINESE,
    /** Each group is a prefix of the longer ones, and keys cross both limits of a short length. */
    NESTED_PREFIXES,
    /** Keys share 100 KiB, or 250 KiB, which is more than the merge's codes can count. */
    HUGE_PREFIX
  }

  enum Values {
    EMPTY,
    SMALL,
    /** On both sides of every block and batch size, and now and then larger than the buffer. */
    MIXED,
    HALF_THE_BUFFER
  }

  interface Sink {
    void accept(RowWritable key, BytesWritable value) throws IOException, InterruptedException;
  }

  static Workload random(Random random, int maxRows) {
    Shape shape = pick(random, Shape.values());
    Values values = pick(random, Values.EMPTY, Values.SMALL, Values.MIXED);
    int most = shape == Shape.HUGE_PREFIX ? 40 : values == Values.MIXED ? maxRows / 20 : maxRows;
    int rows = random.nextInt(8) == 0 ? random.nextInt(3) : random.nextInt(most);
    return new Workload(random.nextLong(), shape, values, rows);
  }

  @SafeVarargs
  static <T> T pick(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  void emit(Sink sink) throws IOException, InterruptedException {
    Random random = new Random(seed);
    RowWritable key = new RowWritable();
    for (int i = 0; i < rows; i++) {
      byte[] value = new byte[valueLength(random)];
      // Filling all of a long value would take most of the tests' time.
      for (int at = 0; at < value.length; at += 1 + at / 16) {
        value[at] = (byte) random.nextInt();
      }
      sink.accept(key.set(row(random, i)), new BytesWritable(value));
    }
  }

  private Row row(Random random, int index) {
    BigDecimal price = BigDecimal.valueOf(random.nextInt(30) * 10L, random.nextInt(3));
    long serial = random.nextBoolean() ? random.nextInt(2) : random.nextLong();
    return switch (shape) {
      case RANDOM -> new Row(Integer.toString(random.nextInt(rows)), price, serial);
      case SORTED -> new Row(Integer.toString(1_000_000 + index / 5), BigDecimal.ONE, index);
      case REVERSED -> new Row(Integer.toString(9_000_000 - index / 70), price, -index);
      case SKEWED -> new Row("g" + rows / (1 + random.nextInt(rows)), price, serial);
      case FEW_KEYS -> new Row("g" + random.nextInt(3), price, 0);
      case ALL_EQUAL -> new Row("same", BigDecimal.TEN, 7);
      case URLS ->
          new Row(
              "https://example.org/catalogue/"
                  + random.nextInt(3)
                  + "/items/by-id/"
                  + random.nextInt(rows),
              price,
              serial);
      case CHINESE -> new Row(chinese(random), price, serial);
      case NESTED_PREFIXES ->
          new Row(pick(random, "\0", "a").repeat(random.nextInt(300)), price, serial);
      case HUGE_PREFIX ->
          new Row("p".repeat(pick(random, 100, 250) << 10) + random.nextInt(5), price, 0);
    };
  }

  private static String chinese(Random random) {
    StringBuilder text = new StringBuilder();
    random.ints(random.nextInt(5), 0x4E00, 0x4F20).forEach(text::appendCodePoint);
    return text.toString();
  }

  private int valueLength(Random random) {
    return switch (values) {
      case EMPTY -> 0;
      case SMALL -> random.nextInt(12);
      case HALF_THE_BUFFER -> 1 << 19;
      case MIXED ->
          random.nextInt(rows) == 0
              ? (1 << 20) + random.nextInt(1 << 20)
              : random.nextInt(1 << (random.nextInt(20) == 0 ? 17 : 9));
    };
  }
}
