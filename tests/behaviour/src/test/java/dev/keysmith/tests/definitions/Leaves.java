package dev.keysmith.tests.definitions;

import static dev.keysmith.tests.definitions.PlainShape.LEVEL;
import static dev.keysmith.tests.definitions.PlainShape.NATURAL;
import static dev.keysmith.tests.definitions.Samples.DATES;
import static dev.keysmith.tests.definitions.Samples.DOUBLES;
import static dev.keysmith.tests.definitions.Samples.LONGS;
import static dev.keysmith.tests.definitions.Samples.OFFSETS;
import static dev.keysmith.tests.definitions.Samples.TIMES;
import static dev.keysmith.tests.definitions.Samples.ZONES;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.DayOfWeek;
import java.time.MonthDay;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MD5Hash;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;

/** Every supported type that has no other inside it. */
final class Leaves {
  static final PlainShape INT = immutable("int", dice -> dice.pick(LONGS).intValue());

  static final List<PlainShape> PRIMITIVES =
      List.of(
          immutable("boolean", dice -> dice.roll(2) == 0),
          immutable("byte", dice -> dice.pick(LONGS).byteValue()),
          immutable("short", dice -> dice.pick(LONGS).shortValue()),
          immutable("char", dice -> "\0\t\n\\a\u0100\ud800\uffff".charAt(dice.roll(8))),
          INT,
          immutable("long", dice -> dice.pick(LONGS)),
          immutable("float", dice -> dice.pick(DOUBLES).floatValue()),
          immutable("double", dice -> dice.pick(DOUBLES)));

  static final PlainShape STRING = immutable("String", Samples::stringInAnyCase);

  static final PlainShape IGNORING_CASE =
      new PlainShape(
          "String",
          true,
          Samples::stringInAnyCase,
          Comparator.comparing(text -> folded((String) text), Arrays::compare),
          NATURAL,
          STRING.printer());

  static final PlainShape DECIMAL =
      new PlainShape(
          "BigDecimal",
          true,
          Samples::decimal,
          NATURAL,
          Comparator.comparingInt(number -> ((BigDecimal) number).scale()),
          number ->
              Optional.of((BigDecimal) number)
                  .filter(decimal -> Math.abs((long) decimal.scale()) <= 1000)
                  .map(BigDecimal::toPlainString));

  static final PlainShape ENUM = immutable("DayOfWeek", dice -> DayOfWeek.of(1 + dice.roll(7)));

  static final PlainShape TEXT = mutable("Text", dice -> new Text(Samples.bytes(dice)), NATURAL);

  /** Stands for any other Writable. Those have no order, but this one's is that of its bytes. */
  static final PlainShape FOREIGN =
      mutable("MD5Hash", dice -> MD5Hash.digest(Samples.bytes(dice)), NATURAL);

  /** The types that a sorted set can hold. */
  static final List<PlainShape> COMPARABLE =
      Stream.concat(PRIMITIVES.stream().map(Leaves::boxed), comparableReferences()).toList();

  static final List<PlainShape> BYTES =
      List.of(
          mutable(
              "byte[]", Samples::bytes, (a, b) -> Arrays.compareUnsigned((byte[]) a, (byte[]) b)),
          mutable(
              "ByteBuffer",
              Leaves::buffer,
              Comparator.comparing(buffer -> remaining(buffer), Arrays::compareUnsigned)));

  private Leaves() {}

  @SuppressWarnings("JavaUtilDate") // A supported type.
  private static Stream<PlainShape> comparableReferences() {
    return Stream.of(
        STRING,
        DECIMAL,
        ENUM,
        TEXT,
        immutable("BigInteger", dice -> dice.pick(Samples.INTEGERS)),
        immutable("UUID", dice -> new UUID(dice.pick(LONGS), dice.pick(LONGS))),
        immutable("Instant", dice -> dice.pick(Samples.INSTANTS)),
        immutable("Duration", dice -> dice.pick(Samples.DURATIONS)),
        immutable("LocalDate", dice -> dice.pick(DATES)),
        immutable("LocalTime", dice -> dice.pick(TIMES)),
        immutable("LocalDateTime", Samples::dateTime),
        immutable("OffsetTime", dice -> dice.pick(TIMES).atOffset(dice.pick(OFFSETS))),
        immutable("OffsetDateTime", dice -> Samples.dateTime(dice).atOffset(dice.pick(OFFSETS))),
        immutable("ZonedDateTime", Leaves::zoned),
        immutable("Year", dice -> Year.from(dice.pick(DATES))),
        immutable("YearMonth", dice -> YearMonth.from(dice.pick(DATES))),
        immutable("MonthDay", dice -> MonthDay.from(dice.pick(DATES))),
        immutable("NullWritable", dice -> NullWritable.get()),
        mutable("Date", dice -> new Date(dice.pick(LONGS)), NATURAL),
        mutable("BytesWritable", Leaves::bytesWithSpareRoom, NATURAL),
        mutable("BooleanWritable", dice -> new BooleanWritable(dice.roll(2) == 0), NATURAL),
        mutable("ByteWritable", dice -> new ByteWritable(dice.pick(LONGS).byteValue()), NATURAL),
        mutable("ShortWritable", dice -> new ShortWritable(dice.pick(LONGS).shortValue()), NATURAL),
        mutable("IntWritable", dice -> new IntWritable(dice.pick(LONGS).intValue()), NATURAL),
        mutable("VIntWritable", dice -> new VIntWritable(dice.pick(LONGS).intValue()), NATURAL),
        mutable("LongWritable", dice -> new LongWritable(dice.pick(LONGS)), NATURAL),
        mutable("VLongWritable", dice -> new VLongWritable(dice.pick(LONGS)), NATURAL),
        mutable(
            "FloatWritable", dice -> new FloatWritable(dice.pick(DOUBLES).floatValue()), NATURAL),
        mutable("DoubleWritable", dice -> new DoubleWritable(dice.pick(DOUBLES)), NATURAL));
  }

  private static PlainShape immutable(String source, Function<Dice, Object> values) {
    return new PlainShape(
        source, true, values, NATURAL, LEVEL, value -> Optional.of(escaped(value)));
  }

  private static PlainShape mutable(
      String source, Function<Dice, Object> values, Comparator<Object> order) {
    return new PlainShape(source, false, values, order, LEVEL, value -> Optional.empty());
  }

  private static PlainShape boxed(PlainShape primitive) {
    String name = primitive.source();
    return immutable(
        switch (name) {
          case "int" -> "Integer";
          case "char" -> "Character";
          default -> Character.toUpperCase(name.charAt(0)) + name.substring(1);
        },
        primitive.values());
  }

  private static String escaped(Object value) {
    return value
        .toString()
        .replace("\\", "\\\\")
        .replace("\t", "\\t")
        .replace("\n", "\\n")
        .replace("\r", "\\r");
  }

  private static int[] folded(String text) {
    return text.codePoints().map(Character::toUpperCase).map(Character::toLowerCase).toArray();
  }

  private static ZonedDateTime zoned(Dice dice) {
    ZonedDateTime time = Samples.dateTime(dice).atZone(dice.pick(ZONES));
    return dice.roll(2) == 0 ? time : time.withLaterOffsetAtOverlap();
  }

  private static BytesWritable bytesWithSpareRoom(Dice dice) {
    byte[] bytes = Samples.bytes(dice);
    return new BytesWritable(bytes, Math.max(0, bytes.length - 1));
  }

  private static ByteBuffer buffer(Dice dice) {
    byte[] bytes = Samples.bytes(dice);
    ByteBuffer padded = ByteBuffer.allocate(bytes.length + 3).put(new byte[] {7, 7}).put(bytes);
    ByteBuffer middle = padded.flip().position(1).slice().position(1);
    return dice.rollTieBreak(2) == 0 ? middle : middle.asReadOnlyBuffer();
  }

  private static byte[] remaining(Object buffer) {
    byte[] bytes = new byte[((ByteBuffer) buffer).remaining()];
    ((ByteBuffer) buffer).duplicate().get(bytes);
    return bytes;
  }
}
