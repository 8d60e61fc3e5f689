package dev.keysmith.hadoop.plan;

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

  /** The call that asks for it. */
  @Override
  public String toString() {
    return withTies ? "topWithTies(n)" : "top(n)";
  }
}
