package dev.keysmith.sort.aggregate;

import dev.keysmith.codec.BoxCodecs;
import dev.keysmith.codec.Codecs;
import dev.keysmith.codec.Decoder;
import dev.keysmith.codec.Encoder;
import dev.keysmith.codec.TimeCodecs;
import dev.keysmith.codec.UntypedCodec;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How each type that {@code @Sum} takes is read into a sum, and written back. */
final class Sums {
  private Sums() {}

  static Accumulator of(UntypedCodec codec, Arena arena, String label) {
    if (codec == Codecs.INT || codec == BoxCodecs.INTEGER) {
      return new Whole(arena, label, true, codec == BoxCodecs.INTEGER);
    }
    if (codec == Codecs.LONG || codec == BoxCodecs.LONG) {
      return new Whole(arena, label, false, codec == BoxCodecs.LONG);
    }
    if (codec == Codecs.FLOAT || codec == BoxCodecs.FLOAT) {
      return new Floating(arena, true, codec == BoxCodecs.FLOAT);
    }
    if (codec == Codecs.DOUBLE || codec == BoxCodecs.DOUBLE) {
      return new Floating(arena, false, codec == BoxCodecs.DOUBLE);
    }
    if (codec == Codecs.BIG_INTEGER) {
      return new OfBigIntegers(arena, label);
    }
    if (codec == Codecs.BIG_DECIMAL) {
      return new OfBigDecimals(arena, label);
    }
    if (codec == TimeCodecs.DURATION) {
      return new OfDurations(arena, label);
    }
    throw new AssertionError("The processor let @Sum stand on " + label);
  }

  private static final class Whole extends DecimalSum {
    private final boolean isInt;
    private final boolean isBoxed;
    private final BigDecimal smallest;
    private final BigDecimal largest;

    Whole(Arena arena, String label, boolean isInt, boolean isBoxed) {
      super(arena, label);
      this.isInt = isInt;
      this.isBoxed = isBoxed;
      smallest = BigDecimal.valueOf(isInt ? Integer.MIN_VALUE : Long.MIN_VALUE);
      largest = BigDecimal.valueOf(isInt ? Integer.MAX_VALUE : Long.MAX_VALUE);
    }

    @Override
    void add(Decoder in, int slot) {
      if (!isBoxed) {
        addWhole(isInt ? Codecs.INT.readInt(in) : Codecs.LONG.readLong(in), slot);
        return;
      }
      Number value = (isInt ? BoxCodecs.INTEGER : BoxCodecs.LONG).read(in);
      if (value != null) {
        addWhole(value.longValue(), slot);
      }
    }

    @Override
    BigDecimal clamp(BigDecimal sum) {
      return sum.max(smallest).min(largest);
    }

    @Override
    void write(@Nullable BigDecimal sum, Encoder out) {
      if (isBoxed && isInt) {
        BoxCodecs.INTEGER.write(sum == null ? null : sum.intValue(), out);
      } else if (isBoxed) {
        BoxCodecs.LONG.write(sum == null ? null : sum.longValue(), out);
      } else if (isInt) {
        Codecs.INT.writeInt(sum == null ? 0 : sum.intValue(), out);
      } else {
        Codecs.LONG.writeLong(sum == null ? 0 : sum.longValue(), out);
      }
    }
  }

  private static final class Floating extends FloatingSum {
    private final boolean isBoxed;

    Floating(Arena arena, boolean isFloat, boolean isBoxed) {
      super(arena, isFloat);
      this.isBoxed = isBoxed;
    }

    @Override
    void add(Decoder in, int slot) {
      if (!isBoxed) {
        addNumber(isFloat ? Codecs.FLOAT.readFloat(in) : Codecs.DOUBLE.readDouble(in), slot);
        return;
      }
      Number value = (isFloat ? BoxCodecs.FLOAT : BoxCodecs.DOUBLE).read(in);
      if (value != null) {
        addNumber(value.doubleValue(), slot);
      }
    }

    @Override
    void write(@Nullable Double sum, Encoder out) {
      if (isBoxed && isFloat) {
        BoxCodecs.FLOAT.write(sum == null ? null : sum.floatValue(), out);
      } else if (isBoxed) {
        BoxCodecs.DOUBLE.write(sum, out);
      } else if (isFloat) {
        Codecs.FLOAT.writeFloat(sum == null ? -0f : sum.floatValue(), out);
      } else {
        Codecs.DOUBLE.writeDouble(sum == null ? -0d : sum, out);
      }
    }
  }

  private static final class OfBigIntegers extends DecimalSum {
    OfBigIntegers(Arena arena, String label) {
      super(arena, label);
    }

    @Override
    void add(Decoder in, int slot) {
      BigInteger value = Codecs.BIG_INTEGER.read(in);
      if (value != null) {
        addDecimal(new BigDecimal(value), slot);
      }
    }

    @Override
    void write(@Nullable BigDecimal sum, Encoder out) {
      Codecs.BIG_INTEGER.write(sum == null ? null : sum.unscaledValue(), out);
    }
  }

  private static final class OfBigDecimals extends DecimalSum {
    OfBigDecimals(Arena arena, String label) {
      super(arena, label);
    }

    @Override
    void add(Decoder in, int slot) {
      BigDecimal value = Codecs.BIG_DECIMAL.read(in);
      if (value != null) {
        addDecimal(value, slot);
      }
    }

    @Override
    void write(@Nullable BigDecimal sum, Encoder out) {
      if (sum != null && sum.precision() > Codecs.MAX_DECIMAL_DIGITS) {
        throw tooManyDigits();
      }
      Codecs.BIG_DECIMAL.write(sum, out);
    }
  }

  /** Counts nanoseconds. */
  @SuppressWarnings("JavaDurationGetSecondsToToSeconds") // Java 8 has no toSeconds.
  private static final class OfDurations extends DecimalSum {
    private static final int NANO_DIGITS = 9;
    private static final long SECONDS_IN_A_LONG = Duration.ofNanos(Long.MAX_VALUE).getSeconds();
    private static final BigDecimal SHORTEST = nanosOf(Duration.ofSeconds(Long.MIN_VALUE));
    private static final BigDecimal LONGEST =
        nanosOf(Duration.ofSeconds(Long.MAX_VALUE, 999_999_999));

    OfDurations(Arena arena, String label) {
      super(arena, label);
    }

    private static BigDecimal nanosOf(Duration time) {
      return BigDecimal.valueOf(time.getSeconds())
          .movePointRight(NANO_DIGITS)
          .add(BigDecimal.valueOf(time.getNano()));
    }

    @Override
    void add(Decoder in, int slot) {
      Duration value = TimeCodecs.DURATION.read(in);
      if (value == null) {
        return;
      }
      if (-SECONDS_IN_A_LONG < value.getSeconds() && value.getSeconds() < SECONDS_IN_A_LONG) {
        addWhole(value.toNanos(), slot);
      } else {
        addDecimal(nanosOf(value), slot);
      }
    }

    @Override
    BigDecimal clamp(BigDecimal sum) {
      return sum.max(SHORTEST).min(LONGEST);
    }

    @Override
    void write(@Nullable BigDecimal sum, Encoder out) {
      TimeCodecs.DURATION.write(sum == null ? null : durationOf(sum), out);
    }

    private static Duration durationOf(BigDecimal nanos) {
      BigDecimal seconds = new BigDecimal(nanos.movePointLeft(NANO_DIGITS).toBigInteger());
      return Duration.ofSeconds(
          seconds.longValue(), nanos.subtract(seconds.movePointRight(NANO_DIGITS)).longValue());
    }
  }
}
