package dev.keysmith.tests.definitions;

import java.util.Comparator;
import java.util.Optional;

/**
 * A property's type as the manual describes it. This is the oracle: it works on Java objects, and
 * knows nothing of the bytes. Methods take no null unless they say so.
 */
interface Shape {
  /** The type as source code spells it. */
  String source();

  Object value(Dice dice);

  /** The type's order, in which scales, spellings and insertion orders are level. */
  int compare(Object a, Object b);

  /** The order of two values that {@link #compare} finds level. */
  int breakTie(Object a, Object b);

  boolean isImmutable();

  /** The column that {@code toString} prints, where the manual says what it is. */
  default Optional<String> text(Object value) {
    return Optional.empty();
  }

  default boolean isPrimitive() {
    return source().matches("[a-z]+");
  }

  /** A value, or now and then null. */
  default Object valueOrNull(Dice dice) {
    return !isPrimitive() && dice.roll(7) == 0 ? null : value(dice);
  }

  /** {@link #compare}, with null as the smallest value. */
  default Comparator<Object> order() {
    return Comparator.nullsFirst(this::compare);
  }

  /** {@link #breakTie}, for two nulls too. */
  default Comparator<Object> ties() {
    return Comparator.nullsFirst(this::breakTie);
  }

  /** Gives 0 only for values that are the same in all that is stored. Takes null. */
  default Comparator<Object> fullOrder() {
    return order().thenComparing(ties());
  }
}
