package dev.keysmith.benchmarks.hadoopkeys;

import dev.keysmith.benchmarks.race.Contender;
import dev.keysmith.benchmarks.report.Table;

/** What sorts the job's keys. */
enum Sort implements Contender {
  /** The sorter, through {@code Keysmith.useSorter}. */
  KEYSMITH,
  HADOOP,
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
