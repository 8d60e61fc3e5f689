package dev.keysmith.benchmarks.jobs;

import dev.keysmith.benchmarks.rows.Shape;
import org.jspecify.annotations.Nullable;

/** What the mapper sends with each key. */
public enum Values {
  /** {@code NullWritable}. */
  NONE,
  /** {@code NullWritable}, with a reducer that decodes every order line and adds its price. */
  DECODED,
  /** A {@code LongWritable}. */
  LONG,
  /** A {@code LongWritable}, which a combiner adds up for equal keys. */
  COMBINED,
  /** The bean of 20 properties. */
  WIDE,
  /** The bean with 10,000 doubles. */
  ARRAY;

  boolean areLongs() {
    return this == LONG || this == COMBINED;
  }

  /** The shape of the value, if it is a bean. */
  @Nullable Shape bean() {
    return switch (this) {
      case NONE, DECODED, LONG, COMBINED -> null;
      case WIDE -> Shape.WIDE;
      case ARRAY -> Shape.ARRAY;
    };
  }
}
