package dev.keysmith.tests.definitions;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;

/** A shape that is given by functions. */
record PlainShape(
    String source,
    boolean isImmutable,
    Function<Dice, Object> values,
    Comparator<Object> comparator,
    Comparator<Object> tieBreak,
    Function<Object, Optional<String>> printer)
    implements Shape {
  static final Comparator<Object> LEVEL = Comparator.comparingInt(any -> 0);

  @SuppressWarnings("unchecked") // Used only with two values of one Comparable class.
  static final Comparator<Object> NATURAL = (a, b) -> ((Comparable<Object>) a).compareTo(b);

  @Override
  public Object value(Dice dice) {
    return values.apply(dice);
  }

  @Override
  public int compare(Object a, Object b) {
    return comparator.compare(a, b);
  }

  @Override
  public int breakTie(Object a, Object b) {
    return tieBreak.compare(a, b);
  }

  @Override
  public Optional<String> text(Object value) {
    return printer.apply(value);
  }
}
