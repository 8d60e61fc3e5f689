package dev.keysmith.layout;

import org.jspecify.annotations.Nullable;

/**
 * One state in the history of one class: a number of {@code @Since}, or a former bean. Each is made
 * once, so they compare by identity.
 */
final class Step {
  /** The class as it is now. */
  static final Step CURRENT = new Step(Integer.MAX_VALUE, null, true);

  /** The class has the properties that were added up to this revision. */
  final int number;

  final @Nullable Former<?, ?> former;

  /** Whether values that were stored in this state sort as they did, once they are converted. */
  final boolean keepsOrder;

  private Step(int number, @Nullable Former<?, ?> former, boolean keepsOrder) {
    this.number = number;
    this.former = former;
    this.keepsOrder = keepsOrder;
  }

  static Step numbered(int number, boolean keepsOrder) {
    return new Step(number, null, keepsOrder);
  }

  static Step of(Former<?, ?> former) {
    return new Step(0, former, false);
  }

  boolean isCurrent() {
    return number == CURRENT.number;
  }

  /** As in {@code Visit at revision 2} or {@code Item as ItemV1}. */
  String describe(Layout<?> of) {
    return of.type.getSimpleName()
        + (former == null ? " at revision " + number : " as " + former.layout.type.getSimpleName());
  }
}
