package dev.keysmith.sort.aggregate;

import dev.keysmith.codec.Codecs;
import dev.keysmith.codec.Encoder;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A sum of numbers that a {@code BigDecimal} holds exactly. It may pass beyond the range of the
 * property's type on the way: only the total must fit. {@link Sums} has a subclass for each type.
 */
abstract class DecimalSum extends Accumulator {
  // The fields of a slot. The unscaled sum is SMALL plus LARGE, which is nearly always zero.
  private static final int SMALL = 0;
  private static final int LARGE = 8;
  private static final int SCALE = 12;
  private static final int HAS_VALUE = 16;
  private static final int SLOT_SIZE = 17;

  private final String label;

  /** The label names the property in messages. */
  DecimalSum(Arena arena, String label) {
    super(arena, SLOT_SIZE);
    this.label = label;
  }

  /** The nearest number that the property's type can hold. */
  BigDecimal clamp(BigDecimal sum) {
    return sum;
  }

  /** Writes a number that the type can hold. For null, a primitive is written as zero. */
  abstract void write(@Nullable BigDecimal sum, Encoder out);

  /** Adds to a sum of whole numbers. It allocates nothing while that fits a {@code long}. */
  final void addWhole(long value, int slot) {
    long before = arena.getLong(slot + SMALL);
    long after = before + value;
    // It has overflowed if its sign is neither operand's.
    if (((before ^ after) & (value ^ after)) < 0) {
      addDecimal(BigDecimal.valueOf(value), slot);
    } else {
      arena.setLong(slot + SMALL, after);
      arena.bytes[slot + HAS_VALUE] = 1;
    }
  }

  final void addDecimal(BigDecimal value, int slot) {
    BigDecimal held = get(slot);
    if (held == null) {
      set(slot, value);
      return;
    }
    // 1E+999999999 is a few bytes, and adding 1 to it would fill the heap.
    BigDecimal coarser = held.scale() < value.scale() ? held : value;
    if (Math.abs((long) held.scale() - value.scale()) > Codecs.MAX_DECIMAL_DIGITS
        && coarser.signum() != 0) {
      throw tooManyDigits();
    }
    set(slot, held.add(value));
  }

  final ArithmeticException tooManyDigits() {
    return new ArithmeticException(
        label
            + ": the sum of a group has more than "
            + Codecs.MAX_DECIMAL_DIGITS
            + " digits, the limit for a BigDecimal. Round the values.");
  }

  private @Nullable BigDecimal get(int slot) {
    if (arena.bytes[slot + HAS_VALUE] == 0) {
      return null;
    }
    long small = arena.getLong(slot + SMALL);
    BigInteger large = arena.getNumber(slot + LARGE);
    int scale = arena.getInt(slot + SCALE);
    return large.signum() == 0
        ? BigDecimal.valueOf(small, scale)
        : new BigDecimal(large.add(BigInteger.valueOf(small)), scale);
  }

  private void set(int slot, BigDecimal sum) {
    BigInteger unscaled = sum.unscaledValue();
    boolean isSmall = unscaled.bitLength() < Long.SIZE;
    arena.setLong(slot + SMALL, isSmall ? unscaled.longValue() : 0);
    arena.setNumber(slot + LARGE, isSmall ? BigInteger.ZERO : unscaled);
    arena.setInt(slot + SCALE, sum.scale());
    arena.bytes[slot + HAS_VALUE] = 1;
  }

  @Override
  final void writeTotal(int slot, Encoder out) {
    BigDecimal sum = get(slot);
    if (sum != null && clamp(sum).compareTo(sum) != 0) {
      throw new ArithmeticException(
          label
              + ": the sum of a group overflows the property's type. Declare it as one with a wider range, such as BigInteger.");
    }
    write(sum, out);
  }

  @Override
  final boolean writeSubtotal(int slot, Encoder out) {
    BigDecimal sum = get(slot);
    BigDecimal part = sum == null ? null : clamp(sum);
    write(part, out);
    if (sum == null || part == null || part.compareTo(sum) == 0) {
      arena.bytes[slot + HAS_VALUE] = 0;
      return false;
    }
    set(slot, sum.subtract(part));
    return true;
  }
}
