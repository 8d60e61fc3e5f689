package dev.keysmith.processor.model;

import java.util.Arrays;
import java.util.Optional;

/** The built-in reference types that hold no other type. By name, as some need Hadoop to load. */
public enum ValueType {
  STRING("java.lang.String"),
  BIG_DECIMAL("java.math.BigDecimal"),
  BIG_INTEGER("java.math.BigInteger"),
  BOOLEAN("java.lang.Boolean"),
  BYTE("java.lang.Byte"),
  SHORT("java.lang.Short"),
  CHARACTER("java.lang.Character"),
  INTEGER("java.lang.Integer"),
  LONG("java.lang.Long"),
  FLOAT("java.lang.Float"),
  DOUBLE("java.lang.Double"),
  UUID("java.util.UUID"),
  BYTE_BUFFER("java.nio.ByteBuffer"),
  DATE("java.util.Date"),
  INSTANT("java.time.Instant"),
  DURATION("java.time.Duration"),
  PERIOD("java.time.Period"),
  LOCAL_DATE("java.time.LocalDate"),
  LOCAL_TIME("java.time.LocalTime"),
  LOCAL_DATE_TIME("java.time.LocalDateTime"),
  OFFSET_TIME("java.time.OffsetTime"),
  OFFSET_DATE_TIME("java.time.OffsetDateTime"),
  ZONED_DATE_TIME("java.time.ZonedDateTime"),
  ZONE_ID("java.time.ZoneId"),
  YEAR("java.time.Year"),
  YEAR_MONTH("java.time.YearMonth"),
  MONTH_DAY("java.time.MonthDay"),
  TIMESTAMP("java.sql.Timestamp"),
  SQL_DATE("java.sql.Date"),
  SQL_TIME("java.sql.Time"),
  URI("java.net.URI"),
  INET_ADDRESS("java.net.InetAddress"),
  BIT_SET("java.util.BitSet"),
  LOCALE("java.util.Locale"),
  CURRENCY("java.util.Currency"),
  PATH("org.apache.hadoop.fs.Path"),
  TEXT("org.apache.hadoop.io.Text"),
  BYTES_WRITABLE("org.apache.hadoop.io.BytesWritable"),
  NULL_WRITABLE("org.apache.hadoop.io.NullWritable"),
  BOOLEAN_WRITABLE("org.apache.hadoop.io.BooleanWritable"),
  BYTE_WRITABLE("org.apache.hadoop.io.ByteWritable"),
  SHORT_WRITABLE("org.apache.hadoop.io.ShortWritable"),
  INT_WRITABLE("org.apache.hadoop.io.IntWritable"),
  V_INT_WRITABLE("org.apache.hadoop.io.VIntWritable"),
  LONG_WRITABLE("org.apache.hadoop.io.LongWritable"),
  V_LONG_WRITABLE("org.apache.hadoop.io.VLongWritable"),
  FLOAT_WRITABLE("org.apache.hadoop.io.FloatWritable"),
  DOUBLE_WRITABLE("org.apache.hadoop.io.DoubleWritable");

  private final String qualifiedName;

  ValueType(String qualifiedName) {
    this.qualifiedName = qualifiedName;
  }

  /** The type of this qualified name, if it is built in. */
  public static Optional<ValueType> named(String qualifiedName) {
    return Arrays.stream(values())
        .filter(type -> type.qualifiedName.equals(qualifiedName))
        .findFirst();
  }
}
