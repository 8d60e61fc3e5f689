package dev.keysmith.testing;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The reducer that a row goes to, for each of several numbers of reducers. Rows with equal
 * placements share a reducer however many there are, and not by the luck of one remainder.
 */
final class Placement {
  /** The partitioner does not work with that number of reducers. */
  static final int UNKNOWN = Integer.MIN_VALUE;

  private final int[] reducers;

  /** The first is for the job's own number of reducers. */
  Placement(int[] reducers) {
    this.reducers = reducers;
  }

  int reducer() {
    return reducers[0];
  }

  /** Whether the row goes to the same reducer however many there are. */
  boolean isFixed() {
    return Arrays.stream(reducers).allMatch(other -> other == reducer() || other == UNKNOWN);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Placement && Arrays.equals(reducers, ((Placement) other).reducers);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(reducers);
  }
}
