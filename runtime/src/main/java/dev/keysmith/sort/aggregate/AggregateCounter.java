package dev.keysmith.sort.aggregate;

/** Counts the rows that were merged into others. */
public enum AggregateCounter {
  /** Written by the mapper and never sorted. They are not among the map output records. */
  ROWS_MERGED_BEFORE_SORT,
  /** Sorted, but not shuffled. */
  ROWS_MERGED_BEFORE_SHUFFLE,
  /** Shuffled, and merged on their way to the reducer. */
  ROWS_MERGED_AFTER_SHUFFLE
}
