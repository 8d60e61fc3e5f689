package dev.keysmith.codec;

import dev.keysmith.Adapter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;

/** The codecs of primitives, strings and big numbers, and those that wrap another codec. */
public final class Codecs {
  /** Converting between binary and decimal takes more than linear time, so it needs a bound. */
  public static final int MAX_DECIMAL_DIGITS = 100_000;

  public static final PrimitiveCodec BOOLEAN = new PrimitiveCodec(Primitive.BOOLEAN);
  public static final PrimitiveCodec BYTE = new PrimitiveCodec(Primitive.BYTE);
  public static final PrimitiveCodec SHORT = new PrimitiveCodec(Primitive.SHORT);
  public static final PrimitiveCodec CHAR = new PrimitiveCodec(Primitive.CHAR);
  public static final PrimitiveCodec INT = new PrimitiveCodec(Primitive.INT);
  public static final PrimitiveCodec LONG = new PrimitiveCodec(Primitive.LONG);
  public static final PrimitiveCodec FLOAT = new PrimitiveCodec(Primitive.FLOAT);
  public static final PrimitiveCodec DOUBLE = new PrimitiveCodec(Primitive.DOUBLE);

  public static final Codec<String> STRING = new StringCodec();
  public static final Codec<String> STRING_IGNORING_CASE = new IgnoreCaseCodec();
  public static final Codec<BigDecimal> BIG_DECIMAL = new DecimalCodec();
  public static final Codec<BigInteger> BIG_INTEGER = new BigIntegerCodec();

  private Codecs() {}

  /** An enum, in the order of its constants. */
  public static <E extends Enum<E>> Codec<E> enumOf(Class<E> type) {
    return new EnumCodec<>(type);
  }

  /** An {@code Optional}; the empty one comes first. */
  public static <E> Codec<Optional<E>> optional(Codec<E> content) {
    return new OptionalCodec<>(content);
  }

  /** A foreign type, stored as another. Its name, without the package, is part of the layout. */
  public static <T, S> Codec<T> via(String typeName, Adapter<T, S> adapter, Codec<S> stored) {
    return new ConvertedCodec<>("via " + typeName, adapter, stored);
  }

  /** The same type in reverse order, so that nulls come last. */
  public static <T> Codec<T> descending(Codec<T> ascending) {
    return new ReorderedCodec<>("desc", ascending, Marker.INVERTED, Marker.NULL_LAST);
  }

  /** The same type in reverse order, but with nulls first. */
  public static <T> Codec<T> descendingNullsFirst(Codec<T> ascending) {
    return new ReorderedCodec<>("descNullsFirst", ascending, Marker.INVERTED, Marker.NULL);
  }

  /** The same type in the same order, but with nulls last. */
  public static <T> Codec<T> nullsLast(Codec<T> ascending) {
    return new ReorderedCodec<>("nullsLast", ascending, 0, Marker.NULL_LAST);
  }
}
