package dev.keysmith.testing;

import java.util.Comparator;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.WritableComparator;

/** A job's comparator in its raw form, which is the only one that a shuffle calls. */
final class RawOrder implements Comparator<byte[]> {
  private final RawComparator<?> comparator;

  RawOrder(RawComparator<?> comparator) {
    this.comparator = comparator;
  }

  /** Returns -1, 0 or 1. */
  @Override
  public int compare(byte[] a, byte[] b) {
    return Integer.signum(comparator.compare(a, 0, a.length, b, 0, b.length));
  }

  /** Names the code that decides, for a message. */
  @Override
  public String toString() {
    return comparator.getClass() == WritableComparator.class
        ? "its key's compareTo"
        : "the raw form of " + comparator.getClass().getName();
  }
}
