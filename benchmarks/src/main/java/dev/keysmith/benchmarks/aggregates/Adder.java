package dev.keysmith.benchmarks.aggregates;

import dev.keysmith.benchmarks.race.Contender;
import dev.keysmith.benchmarks.report.Table;

/** The ways to add up a group that are compared. */
enum Adder implements Contender {
  /** A bean with aggregates, and the identity reducer. */
  KEYSMITH,
  /** An expert's {@code Text} key, with a combiner. */
  COMBINER,
  /** An expert's {@code HashMap} in the mapper. */
  IN_MAPPER,
  INPUT_ALONE;

  @Override
  public boolean isInputAlone() {
    return this == INPUT_ALONE;
  }

  @Override
  public String toString() {
    return Table.label(this);
  }
}
