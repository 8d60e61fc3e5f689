package dev.keysmith.tests.aggregates;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Rows whose sums leave their types' ranges on the way, and come back by the end. */
final class RandomRows {
  private final Random random;
  private final int nullsInTen;
  private final int kindsOfDouble;

  RandomRows(Random random) {
    this.random = random;
    nullsInTen = pick(0, 2, 9, 10);
    kindsOfDouble = 1 + random.nextInt(7);
  }

  List<Everything> draw(int pairs, int groups) {
    List<Everything> rows = new ArrayList<>();
    for (int i = 0; i < pairs; i++) {
      int group = random.nextInt(groups);
      int extreme = random.nextInt(4) == 0 ? 1 : 0;
      rows.add(row(group, extreme));
      rows.add(row(group, -extreme));
    }
    Collections.shuffle(rows, random);
    return rows;
  }

  /** The sign says whether it has numbers near the top of their range, the bottom, or neither. */
  private Everything row(int group, int sign) {
    int anInt = sign * (Integer.MAX_VALUE - 9) + random.nextInt(9);
    long aLong = sign * (Long.MAX_VALUE - 9) + random.nextInt(9);
    Duration time = Duration.ofSeconds(sign * (Long.MAX_VALUE - 9), random.nextInt());
    return new Everything(
        orNull(this::decimal),
        group == 0 ? null : pick("tea", "tea", "Tea", "TEA") + group / 2,
        group % 2,
        anInt,
        sign == 0 ? orNull(() -> -anInt) : Integer.valueOf(-anInt),
        aLong,
        sign == 0 ? orNull(() -> -aLong) : Long.valueOf(-aLong),
        aFloat(),
        orNull(this::aFloat),
        aDouble(),
        orNull(this::aDouble),
        orNull(
            () ->
                new BigInteger(pick(3, 63, 200), random).multiply(BigInteger.valueOf(pick(1, -1)))),
        orNull(() -> decimal().scaleByPowerOfTen(pick(0, 0, 0, 30, -30))),
        sign == 0 ? orNull(() -> time) : time,
        (byte) (random.nextInt(256) - 128),
        orNull(() -> "z".repeat(random.nextInt(pick(3, 400)))),
        orNull(() -> Optional.ofNullable(orNull(() -> pick("", "a", "b")))),
        orNull(
            () ->
                new Everything.Offer(
                    Stream.generate(this::decimal).limit(random.nextInt(3)).toList(), decimal())));
  }

  /** Few values, in several scales, so that ties are left to the tail. */
  private BigDecimal decimal() {
    return new BigDecimal(pick("-1.5", "-1.50", "0", "0.00", "2", "2.0", "7.25", "3E+1", "30"));
  }

  private double aDouble() {
    return switch (random.nextInt(kindsOfDouble)) {
      case 0 -> -0d;
      case 1 -> random.nextInt(1000) / 100d;
      case 2 -> pick(1d, -1d, 0x1p53, 0x1p-53, 0x1p-106, -0x1p-160);
      case 3 -> Math.scalb(random.nextGaussian(), random.nextInt(2000) - 1070);
      case 4 -> pick(Double.MIN_VALUE, -Double.MIN_NORMAL);
      case 5 -> pick(Double.MAX_VALUE, -Double.MAX_VALUE);
      default -> random.nextInt(9) > 0 ? 0 : pick(Double.NaN, 1 / 0d, 1 / 0d, -1 / 0d);
    };
  }

  private float aFloat() {
    return switch (random.nextInt(kindsOfDouble)) {
      case 0 -> -0f;
      case 1 -> random.nextInt(1000) / 100f;
      case 2 -> pick(1f, 0x1p-24f, 0x1p-60f, -0x1p-60f, 0x1p-140f);
      case 3 -> Math.scalb((float) random.nextGaussian(), random.nextInt(270) - 149);
      case 4 -> pick(Float.MIN_VALUE, -Float.MIN_NORMAL);
      case 5 -> pick(Float.MAX_VALUE, -Float.MAX_VALUE);
      default -> random.nextInt(9) > 0 ? 0 : pick(Float.NaN, 1 / 0f, 1 / 0f, -1 / 0f);
    };
  }

  private <T> T orNull(Supplier<T> value) {
    return random.nextInt(10) < nullsInTen ? null : value.get();
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
