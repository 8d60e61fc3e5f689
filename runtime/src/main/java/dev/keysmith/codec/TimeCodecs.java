package dev.keysmith.codec;

import static dev.keysmith.codec.Codecs.BYTE;
import static dev.keysmith.codec.Codecs.INT;
import static dev.keysmith.codec.Codecs.LONG;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.util.Date;

/**
 * The codecs of dates, times, durations and zones, in the order of any {@code compareTo} they have.
 */
public final class TimeCodecs {
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  @SuppressWarnings("JavaUtilDate") // Users' beans have them.
  public static final Codec<Date> DATE =
      new FixedCodec<Date>(
          Date.class,
          8,
          (date, out) -> LONG.writeLong(date.getTime(), out),
          in -> new Date(LONG.readLong(in))) {
        @Override
        String printValue(Decoder in) {
          // Date.toString depends on the machine's time zone.
          return readValue(in).toInstant().toString();
        }
      };

  public static final Codec<Instant> INSTANT =
      new FixedCodec<>(
          Instant.class,
          12,
          (time, out) -> writeSeconds(time.getEpochSecond(), time.getNano(), out),
          in -> Instant.ofEpochSecond(LONG.readLong(in), readNanos(in)));

  public static final Codec<Duration> DURATION =
      new FixedCodec<>(
          Duration.class,
          12,
          (time, out) -> writeSeconds(time.getSeconds(), time.getNano(), out),
          in -> Duration.ofSeconds(LONG.readLong(in), readNanos(in)));

  public static final Codec<LocalDate> LOCAL_DATE =
      new FixedCodec<>(
          LocalDate.class,
          6,
          (date, out) -> {
            INT.writeInt(date.getYear(), out);
            writeMonthDay(date.getMonthValue(), date.getDayOfMonth(), out);
          },
          in -> LocalDate.of(INT.readInt(in), BYTE.readByte(in), BYTE.readByte(in)));

  public static final Codec<LocalTime> LOCAL_TIME =
      new FixedCodec<>(
          LocalTime.class,
          8,
          (time, out) -> LONG.writeLong(time.toNanoOfDay(), out),
          in -> LocalTime.ofNanoOfDay(LONG.readLong(in)));

  @SuppressWarnings("JavaLocalDateTimeGetNano") // The seconds come from toEpochSecond.
  public static final Codec<LocalDateTime> LOCAL_DATE_TIME =
      new FixedCodec<>(
          LocalDateTime.class,
          12,
          (time, out) -> writeSeconds(time.toEpochSecond(ZoneOffset.UTC), time.getNano(), out),
          in -> LocalDateTime.ofEpochSecond(LONG.readLong(in), readNanos(in), ZoneOffset.UTC));

  public static final Codec<OffsetDateTime> OFFSET_DATE_TIME =
      new FixedCodec<>(
          OffsetDateTime.class,
          16,
          TimeCodecs::writeOffsetDateTime,
          TimeCodecs::readOffsetDateTime);

  public static final Codec<ZonedDateTime> ZONED_DATE_TIME =
      new ZonedDateTimeCodec(OFFSET_DATE_TIME);

  public static final Codec<OffsetTime> OFFSET_TIME =
      new FixedCodec<>(
          OffsetTime.class, 12, TimeCodecs::writeOffsetTime, TimeCodecs::readOffsetTime);

  public static final Codec<Year> YEAR =
      new FixedCodec<>(
          Year.class,
          4,
          (year, out) -> INT.writeInt(year.getValue(), out),
          in -> Year.of(INT.readInt(in)));

  public static final Codec<YearMonth> YEAR_MONTH =
      new FixedCodec<>(
          YearMonth.class,
          5,
          (month, out) -> {
            INT.writeInt(month.getYear(), out);
            BYTE.writeByte((byte) month.getMonthValue(), out);
          },
          in -> YearMonth.of(INT.readInt(in), BYTE.readByte(in)));

  public static final Codec<MonthDay> MONTH_DAY =
      new FixedCodec<>(
          MonthDay.class,
          2,
          (day, out) -> writeMonthDay(day.getMonthValue(), day.getDayOfMonth(), out),
          in -> MonthDay.of(BYTE.readByte(in), BYTE.readByte(in)));

  public static final Codec<Period> PERIOD =
      new FixedCodec<>(
          Period.class,
          12,
          (period, out) -> {
            INT.writeInt(period.getYears(), out);
            INT.writeInt(period.getMonths(), out);
            INT.writeInt(period.getDays(), out);
          },
          in -> Period.of(INT.readInt(in), INT.readInt(in), INT.readInt(in)));

  public static final Codec<ZoneId> ZONE_ID =
      new DerivedCodec<>("ZoneId", Codecs.STRING, ZoneId::getId, ZoneId::of);

  private TimeCodecs() {}

  private static void writeMonthDay(int month, int day, Encoder out) {
    BYTE.writeByte((byte) month, out);
    BYTE.writeByte((byte) day, out);
  }

  private static void writeSeconds(long seconds, int nanos, Encoder out) {
    LONG.writeLong(seconds, out);
    INT.writeInt(nanos, out);
  }

  private static int readNanos(Decoder in) {
    return ChronoField.NANO_OF_SECOND.checkValidIntValue(INT.readInt(in));
  }

  /** At one instant, a larger offset is a later local time, which is how these break ties. */
  private static void writeOffsetDateTime(OffsetDateTime time, Encoder out) {
    writeSeconds(time.toEpochSecond(), time.getNano(), out);
    INT.writeInt(time.getOffset().getTotalSeconds(), out);
  }

  private static OffsetDateTime readOffsetDateTime(Decoder in) {
    long seconds = LONG.readLong(in);
    int nanos = readNanos(in);
    ZoneOffset offset = ZoneOffset.ofTotalSeconds(INT.readInt(in));
    return LocalDateTime.ofEpochSecond(seconds, nanos, offset).atOffset(offset);
  }

  private static void writeOffsetTime(OffsetTime time, Encoder out) {
    int offset = time.getOffset().getTotalSeconds();
    LONG.writeLong(time.toLocalTime().toNanoOfDay() - offset * NANOS_PER_SECOND, out);
    INT.writeInt(offset, out);
  }

  private static OffsetTime readOffsetTime(Decoder in) {
    long utcNanos = LONG.readLong(in);
    int offset = INT.readInt(in);
    return LocalTime.ofNanoOfDay(utcNanos + offset * NANOS_PER_SECOND)
        .atOffset(ZoneOffset.ofTotalSeconds(offset));
  }
}
