package dev.keysmith.sort.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A run in one array, which ends with {@link Framing#SLACK} spare bytes. */
public final class MemoryRun implements Run {
  private static final int ARRAY_HEADER = 16;

  /** G1 divides the heap into about 2,048 regions, and gives a large array whole ones. */
  private static final long REGION =
      Long.highestOneBit(
          2 * Math.max(1 << 20, Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 2048)) - 1);

  private final byte[] rows;

  /** Where each partition starts, and where the last one ends. */
  private final int[] bounds;

  MemoryRun(byte[] rows, int[] bounds) {
    this.rows = rows;
    this.bounds = bounds;
  }

  /** A run whose rows all belong to one partition. */
  public static MemoryRun of(byte[] rows, int from, int to, int partition, int partitions) {
    int[] bounds = new int[partitions + 1];
    Arrays.fill(bounds, 0, partition + 1, from);
    Arrays.fill(bounds, partition + 1, partitions + 1, to);
    return new MemoryRun(rows, bounds);
  }

  static long footprint(int arrayLength, int partitions) {
    long size = (long) arrayLength + ARRAY_HEADER;
    long taken = size < REGION / 2 ? size : (size + REGION - 1) / REGION * REGION;
    return taken + (partitions + 1L) * Integer.BYTES;
  }

  /** The heap that it takes. */
  public long footprint() {
    return footprint(rows.length, bounds.length - 1);
  }

  @Override
  public long size() {
    return (long) bounds[bounds.length - 1] - bounds[0];
  }

  @Override
  public @Nullable Cursor open(int partition) {
    int from = bounds[partition];
    int to = bounds[partition + 1];
    return from == to ? null : new Cursor(rows, from, to);
  }
}
