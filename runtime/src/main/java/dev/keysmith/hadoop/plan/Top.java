package dev.keysmith.hadoop.plan;

import dev.keysmith.layout.Layout;

/** Which rows of each group a job keeps. */
public final class Top {
  /** How many of the first rows. */
  public final int rows;

  /** Whether those tied with the last of them are kept too. */
  public final boolean withTies;

  /** Refuses fewer rows than one. */
  public Top(int rows, boolean withTies) {
    if (rows < 1) {
      throw new IllegalArgumentException("The top of a group is 1 row or more, not " + rows + ".");
    }
    this.rows = rows;
    this.withTies = withTies;
  }

  /** Refuses a bean whose groups have no rows to choose among. */
  public void requireFits(Layout<?> layout) {
    String bean = layout.type().getSimpleName();
    if (!layout.hasGroupBy()) {
      throw new IllegalStateException(
          String.format(
              "%s takes rows from each group, but %s has no @GroupBy, so each row is a group of its own. Add one; for one top of all rows, put it on a method that returns a constant.",
              this, bean));
    }
    if (layout.hasAggregates()) {
      throw new IllegalStateException(
          String.format(
              "%s takes rows from each group, but the @Sum, @Min and @Max of %s leave only one. To rank totals, add them up in an earlier job, and rank them with another bean.",
              this, bean));
    }
  }

  /** The call that asks for it. */
  @Override
  public String toString() {
    return withTies ? "topWithTies(n)" : "top(n)";
  }
}
