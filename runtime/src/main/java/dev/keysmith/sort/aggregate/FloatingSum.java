package dev.keysmith.sort.aggregate;

import dev.keysmith.codec.Encoder;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A sum of floating-point numbers that is rounded once, at the end, so that their order does not
 * matter. {@link Sums} has a subclass for each type.
 *
 * <p>The exact sum is HIGH + LOW + REST. HIGH is the plain running sum, and LOW gathers what each
 * addition rounds away: after 1e16 and 1, HIGH is 1e16 and LOW is 1. That serves while the values
 * span some 106 bits. One that would make LOW round too goes to REST, a whole number of the
 * smallest {@code double}, which is slower.
 */
abstract class FloatingSum extends Accumulator {
  // The fields of a slot.
  private static final int HIGH = 0;
  private static final int LOW = 8;
  private static final int REST = 16;
  private static final int HAS_VALUE = 20;
  private static final int SLOT_SIZE = 21;

  private static final int FRACTION_BITS = 52;

  /** The smallest {@code double} is two to this power. */
  private static final int UNIT = Double.MIN_EXPONENT - FRACTION_BITS;

  final boolean isFloat;

  FloatingSum(Arena arena, boolean isFloat) {
    super(arena, SLOT_SIZE);
    this.isFloat = isFloat;
  }

  /** Writes a number that the type holds. For null, a primitive is -0, which changes no sum. */
  abstract void write(@Nullable Double sum, Encoder out);

  final void addNumber(double value, int slot) {
    if (arena.bytes[slot + HAS_VALUE] == 0) {
      arena.bytes[slot + HAS_VALUE] = 1;
      set(slot + HIGH, value);
      return;
    }
    double high = get(slot + HIGH);
    double low = get(slot + LOW);
    double lost = roundingError(high, value);
    if (roundingError(low, lost) == 0) {
      set(slot + HIGH, high + value);
      set(slot + LOW, low + lost);
    } else if (Double.isFinite(high) && Double.isFinite(value)) {
      arena.setNumber(slot + REST, arena.getNumber(slot + REST).add(inUnits(value)));
    } else {
      set(slot + HIGH, high + value);
    }
  }

  /** What {@code a + b} rounds away, by Knuth's two-sum; NaN if anything is not finite. */
  private static double roundingError(double a, double b) {
    double sum = a + b;
    double ofB = sum - a;
    return (a - (sum - ofB)) + (b - ofB);
  }

  private static BigInteger inUnits(double value) {
    int exponent = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - FRACTION_BITS;
    return BigInteger.valueOf((long) Math.scalb(value, -exponent)).shiftLeft(exponent - UNIT);
  }

  /** The number of the property's type that is nearest to the exact sum. */
  private double rounded(int slot) {
    double high = get(slot + HIGH);
    double low = get(slot + LOW);
    BigInteger rest = arena.getNumber(slot + REST);
    if (!Double.isFinite(high)) {
      return high;
    }
    // To round to a double and then to a float may give another float than to round once.
    if (rest.signum() == 0 && (!isFloat || roundingError(high, low) == 0)) {
      // Adding a zero would turn -0 into 0.
      double sum = low == 0 ? high : high + low;
      return isFloat ? (float) sum : sum;
    }
    return rounded(rest.add(inUnits(high)).add(inUnits(low)));
  }

  private double rounded(BigInteger units) {
    BigInteger magnitude = units.abs();
    int dropped = Math.max(0, magnitude.bitLength() - (Long.SIZE - 1));
    // The last bit stands for all the dropped ones, so that a cast sees no false tie.
    long kept =
        magnitude.shiftRight(dropped).longValue()
            | (dropped > 0 && magnitude.getLowestSetBit() < dropped ? 1 : 0);
    double sum =
        isFloat
            ? Math.scalb((float) kept, dropped + UNIT)
            : Math.scalb((double) kept, dropped + UNIT);
    return units.signum() < 0 ? -sum : sum;
  }

  @Override
  final void writeTotal(int slot, Encoder out) {
    write(arena.bytes[slot + HAS_VALUE] == 0 ? null : rounded(slot), out);
  }

  @Override
  final boolean writeSubtotal(int slot, Encoder out) {
    if (arena.bytes[slot + HAS_VALUE] == 0 || !Double.isFinite(get(slot + HIGH))) {
      writeTotal(slot, out);
      return false;
    }
    // A sum beyond the type's range may come back into it, so it must not become infinite yet.
    double largest = isFloat ? Float.MAX_VALUE : Double.MAX_VALUE;
    double part = Math.max(-largest, Math.min(largest, rounded(slot)));
    write(part, out);
    addNumber(-part, slot);
    boolean isLeft = rounded(slot) != 0;
    arena.bytes[slot + HAS_VALUE] = (byte) (isLeft ? 1 : 0);
    return isLeft;
  }

  private double get(int at) {
    return Double.longBitsToDouble(arena.getLong(at));
  }

  private void set(int at, double value) {
    arena.setLong(at, Double.doubleToRawLongBits(value));
  }
}
