package dev.keysmith.sort.engine;

/** How a sort buffer's memory is shared out. */
public final class SortBudget {
  /**
   * A batch is at most this part of the whole. Two batches with their entries, the row being
   * serialized and the blocks of a merge then leave 88% to the runs.
   */
  private static final int BATCHES = 48;

  final int batchSize;

  /** A row that is longer than this bypasses the batches. */
  final int largeRow;

  /** For the blocks of the files in a merge. */
  public final int blockSpace;

  /** For sorted runs. */
  public final long runSpace;

  final long spillThreshold;

  /** Takes the whole in bytes, and the share of the runs' space at which a spill starts. */
  public SortBudget(int total, float spillShare) {
    batchSize = Math.min(Batch.MAX_SIZE, Integer.highestOneBit(total / BATCHES));
    largeRow = batchSize / 2;
    blockSpace = batchSize;
    runSpace = total - 2L * Batch.footprint(batchSize) - largeRow - blockSpace;
    spillThreshold = (long) (runSpace * (double) spillShare);
  }
}
