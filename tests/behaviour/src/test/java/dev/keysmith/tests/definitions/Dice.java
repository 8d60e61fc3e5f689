package dev.keysmith.tests.definitions;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * The choices that make one value. Values from one seed are the same but for the parts that the
 * noise rolls again, so they tie often and at any depth.
 */
final class Dice {
  private final SplittableRandom shared;
  private final Random noise;
  private final double change;
  private final ClassLoader loader;

  Dice(long seed, Random noise, double change, ClassLoader loader) {
    this.shared = new SplittableRandom(seed);
    this.noise = noise;
    this.change = change;
    this.loader = loader;
  }

  /** Dice for one part, whose choices do not shift those of the parts after it. */
  Dice part() {
    return new Dice(shared.nextLong(), noise, change, loader);
  }

  int roll(int sides) {
    int usual = new SplittableRandom(shared.nextLong()).nextInt(sides);
    return noise.nextDouble() < change ? noise.nextInt(sides) : usual;
  }

  <T> T pick(List<T> choices) {
    return choices.get(roll(choices.size()));
  }

  /** For what only breaks the last ties, which must differ even where nothing else does. */
  int rollTieBreak(int sides) {
    return noise.nextInt(3) == 0 ? noise.nextInt(sides) : 0;
  }

  Class<?> load(String name) {
    return Reflection.load(loader, name);
  }
}
