package dev.keysmith.sort.range;

/** The reducers' ranges. */
public final class Ranges {
  private final RangeOrder order;
  private final byte[][] boundaries;

  /** Takes where each range but the first begins. */
  public Ranges(RangeOrder order, byte[][] boundaries) {
    this.order = order;
    this.boundaries = boundaries;
  }

  /** The reducer whose range holds the key with this record. */
  public int partitionOf(byte[] key, int at) {
    int low = 0;
    int high = boundaries.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (order.isBelow(key, at, boundaries[middle])) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
