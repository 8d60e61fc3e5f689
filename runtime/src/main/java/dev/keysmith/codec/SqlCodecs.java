package dev.keysmith.codec;

import static dev.keysmith.codec.Codecs.INT;
import static dev.keysmith.codec.Codecs.LONG;

import dev.keysmith.format.BadRecord;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.function.LongFunction;

/**
 * The codecs of JDBC's dates and times. No other class names {@code java.sql}, so a program without
 * that module runs unless its beans use them.
 */
@SuppressWarnings("JavaUtilDate") // Users' beans have them.
public final class SqlCodecs {
  private static final int NANOS_PER_MILLI = 1_000_000;

  public static final Codec<Date> SQL_DATE = ofMillis("SqlDate", Date.class, Date::new);

  public static final Codec<Time> SQL_TIME = ofMillis("SqlTime", Time.class, Time::new);

  public static final Codec<Timestamp> TIMESTAMP =
      new FixedCodec<Timestamp>(
          Timestamp.class, 12, SqlCodecs::writeTimestamp, SqlCodecs::readTimestamp) {
        @Override
        String printValue(Decoder in) {
          Timestamp time = readValue(in);
          return Instant.ofEpochMilli(time.getTime())
              .plusNanos(time.getNanos() % NANOS_PER_MILLI)
              .toString();
        }
      };

  private SqlCodecs() {}

  private static <T extends java.util.Date> Codec<T> ofMillis(
      String name, Class<T> type, LongFunction<T> constructor) {
    return new FixedCodec<T>(
        name,
        type,
        8,
        (date, out) -> LONG.writeLong(date.getTime(), out),
        in -> constructor.apply(LONG.readLong(in))) {
      @Override
      String printValue(Decoder in) {
        // Their own toString depends on the machine's time zone, and their toInstant throws.
        return Instant.ofEpochMilli(readValue(in).getTime()).toString();
      }
    };
  }

  private static void writeTimestamp(Timestamp time, Encoder out) {
    // Where getTime has overflowed, its last three digits are not the milliseconds of getNanos.
    if (Math.floorMod(time.getTime(), 1000L) != time.getNanos() / NANOS_PER_MILLI) {
      throw new UnstorableValue(
          "This Timestamp cannot be stored: its nanoseconds take it past the milliseconds that a long can count. Use a time within that range, or an Instant.");
    }
    LONG.writeLong(time.getTime(), out);
    INT.writeInt(time.getNanos() % NANOS_PER_MILLI, out);
  }

  private static Timestamp readTimestamp(Decoder in) {
    Timestamp time = new Timestamp(LONG.readLong(in));
    int nanos = INT.readInt(in);
    if (nanos < 0 || nanos >= NANOS_PER_MILLI) {
      throw BadRecord.damaged("it holds no valid Timestamp");
    }
    time.setNanos(time.getNanos() + nanos);
    return time;
  }
}
