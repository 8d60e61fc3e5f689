package dev.keysmith.testing;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One row of a {@link MigrationCheck}, as each of the two jobs shuffles it. */
final class SampleRow {
  final ShuffledKey inOldJob;
  final ShuffledKey inNewJob;

  /** The generated key's {@code toString}: its properties, tab-separated. */
  final String printed;

  final Class<?> beanClass;
  private final int number;

  SampleRow(
      int number, ShuffledKey inOldJob, ShuffledKey inNewJob, String printed, Class<?> beanClass) {
    this.number = number;
    this.inOldJob = inOldJob;
    this.inNewJob = inNewJob;
    this.printed = printed;
    this.beanClass = beanClass;
  }

  Placement oldPlacement() {
    return inOldJob.placement;
  }

  Placement newPlacement() {
    return inNewJob.placement;
  }

  int oldReducer() {
    return oldPlacement().reducer();
  }

  int newReducer() {
    return newPlacement().reducer();
  }

  /** Divides rows into lists with equal labels, keeping their order. */
  static Collection<List<SampleRow>> split(List<SampleRow> rows, Function<SampleRow, ?> label) {
    return rows.stream()
        .collect(Collectors.groupingBy(label, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  /** The failure that reports two rows. */
  static AssertionError difference(SampleRow first, SampleRow second, String explanation) {
    return new AssertionError(explanation + "\n  " + first + "\n  " + second);
  }

  @Override
  public String toString() {
    return "row " + number + ": " + printed;
  }
}
