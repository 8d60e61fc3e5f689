package dev.keysmith.benchmarks.aggregates;

import dev.keysmith.benchmarks.race.Line;
import dev.keysmith.benchmarks.race.LineWriter;
import org.apache.hadoop.io.Writable;

/** The expert's value: mutable numbers, of one row or of many. It has no nulls and no checks. */
interface Totals extends Writable {
  /** Takes one row's numbers from the fields after its key. */
  void parse(Line line);

  void clear();

  /** Takes another of the same class. */
  void add(Totals other);

  Totals copy();

  LineWriter print(LineWriter line);
}
