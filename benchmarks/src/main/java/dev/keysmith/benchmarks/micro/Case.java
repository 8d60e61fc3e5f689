package dev.keysmith.benchmarks.micro;

import dev.keysmith.benchmarks.report.Table;
import dev.keysmith.benchmarks.rows.Shape;

/** One row of a table: a shape, and which of its records are compared if any are. */
record Case(Shape shape, Pairs pairs) {
  static Case parse(String text) {
    int slash = text.indexOf('/');
    return new Case(
        Shape.valueOf(text.substring(0, slash)), Pairs.valueOf(text.substring(slash + 1)));
  }

  /** How many operations a {@link Batch} has. A power of two. */
  int batchSize() {
    return shape == Shape.ARRAY ? 1 : 256;
  }

  String label(Operation operation) {
    return Table.label(shape) + (operation.compares() ? ", " + Table.label(pairs) : "");
  }

  /** The form that {@link #parse} takes. */
  @Override
  public String toString() {
    return shape + "/" + pairs;
  }
}
