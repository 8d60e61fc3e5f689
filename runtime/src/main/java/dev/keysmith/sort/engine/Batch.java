package dev.keysmith.sort.engine;

import java.util.Arrays;

/**
 * Rows in the order of their arrival: few enough to be sorted within the processor's cache. The
 * arrays grow on demand, so a small task stays small.
 */
public final class Batch {
  /** A larger batch, with its entries, would outgrow a typical processor's cache. */
  public static final int MAX_SIZE = 4 << 20;

  /** Keeps an array, with its header, within a power of two, and so within whole heap regions. */
  private static final int ARRAY_OVERHEAD = 64;

  /** A batch has one entry for this many of its bytes, which is about the smallest row. */
  private static final int BYTES_PER_ENTRY = 16;

  private static final int FIRST_ENTRIES = 256;
  private static final int GATHER_STEP = 128;

  private final KeyFormat format;
  private final int maxBytes;
  private final int maxEntries;
  private final int partitions;

  private byte[] rows = {};
  private int size;

  /** For each row, its partition in the high bits and its address in the low ones. */
  private long[] entries = {};

  private long[] scratch = {};
  private int count;

  /** Takes its size in bytes, which is at most {@link #MAX_SIZE}. */
  public Batch(KeyFormat format, int size, int partitions) {
    this.format = format;
    this.maxBytes = size - ARRAY_OVERHEAD;
    this.maxEntries = maxBytes / BYTES_PER_ENTRY;
    this.partitions = partitions;
  }

  /** The most memory that a batch of this size takes. */
  public static int footprint(int size) {
    return size + size / BYTES_PER_ENTRY * 2 * Long.BYTES;
  }

  /** Whether it has no rows. */
  public boolean isEmpty() {
    return count == 0;
  }

  /** Adds a row, unless there is no room for it. */
  public boolean offer(byte[] row, int at, int length, int partition) {
    if ((count == entries.length || size + length + Framing.SLACK > rows.length) && !grow(length)) {
      return false;
    }
    System.arraycopy(row, at, rows, size, length);
    entries[count++] = (long) partition << RadixSort.ADDRESS_BITS | size;
    size += length;
    return true;
  }

  private boolean grow(int length) {
    int needed = size + length + Framing.SLACK;
    if (count == maxEntries || needed > maxBytes) {
      return false;
    }
    if (count == entries.length) {
      entries = Arrays.copyOf(entries, Math.min(maxEntries, Math.max(FIRST_ENTRIES, 4 * count)));
    }
    if (needed > rows.length) {
      rows = Arrays.copyOf(rows, Math.min(maxBytes, 4 * needed));
    }
    return true;
  }

  /** The memory that {@link #drain} will take for its run. */
  long runFootprint() {
    return MemoryRun.footprint(size + Framing.SLACK, partitions);
  }

  /** Copies the rows into a run, in order, and empties this batch. */
  public MemoryRun drain() {
    int[] ends = groupByPartition();
    RadixSort radix = new RadixSort(format, rows, entries, scratch);
    byte[] sorted = new byte[size + Framing.SLACK];
    int[] bounds = new int[partitions + 1];
    for (int partition = 0, from = 0; partition < partitions; from = ends[partition++]) {
      radix.sort(from, ends[partition], 0);
      bounds[partition + 1] = gather(from, ends[partition], sorted, bounds[partition]);
    }
    size = 0;
    count = 0;
    return new MemoryRun(sorted, bounds);
  }

  /** Returns where each partition's entries end. */
  private int[] groupByPartition() {
    if (scratch.length != entries.length) {
      scratch = new long[entries.length];
    }
    if (partitions == 1) {
      return new int[] {count};
    }
    long[] arrived = entries;
    long[] grouped = scratch;
    int[] next = new int[partitions + 1];
    for (int i = 0; i < count; i++) {
      next[(int) (arrived[i] >>> RadixSort.ADDRESS_BITS) + 1]++;
    }
    for (int partition = 1; partition < partitions; partition++) {
      next[partition] += next[partition - 1];
    }
    for (int i = 0; i < count; i++) {
      grouped[next[(int) (arrived[i] >>> RadixSort.ADDRESS_BITS)]++] = arrived[i];
    }
    entries = grouped;
    scratch = arrived;
    return next;
  }

  private int gather(int from, int to, byte[] sorted, int at) {
    for (int first = from; first < to; first += GATHER_STEP) {
      int end = Math.min(to, first + GATHER_STEP);
      // In a loop of their own, the reads that miss the cache overlap.
      for (int i = first; i < end; i++) {
        scratch[i] = Framing.size(rows, RadixSort.address(entries[i]));
      }
      for (int i = first; i < end; i++) {
        int length = (int) scratch[i];
        System.arraycopy(rows, RadixSort.address(entries[i]), sorted, at, length);
        at += length;
      }
    }
    return at;
  }
}
