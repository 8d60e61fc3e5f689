package dev.keysmith.sort.engine;

import java.util.Arrays;

/**
 * Sorts the addresses of rows by their keys. It is not stable, and needs one scratch {@code long}
 * for each row.
 *
 * <p>An entry is a {@code long} with a row's address in its low bits. Each step reads the next
 * eight bytes of every key in a range, keeps only the bits that vary within the range, packs them
 * above the addresses, and sorts those numbers. Entries that tie go on to another step. For
 * example:
 *
 * <pre>
 *   key        first eight bytes          varying bits
 *   order-17   6F 72 64 65 72 2D 31 37    01 111
 *   order-21   6F 72 64 65 72 2D 32 31    10 001
 *   order-12   6F 72 64 65 72 2D 31 32    01 010
 * </pre>
 *
 * <p>Only five of the 64 bits vary, so one pass over a five-bit digit sorts these keys, where a
 * sort by bytes would take eight.
 */
final class RadixSort {
  /** An entry's low bits, which hold the address. A batch is smaller than 16 MiB. */
  static final int ADDRESS_BITS = 24;

  private static final int KEY_BITS = Long.SIZE - 1 - ADDRESS_BITS;

  /** The counts of a digit this wide take 8 KiB, and so stay in the first-level cache. */
  private static final int MAX_DIGIT_BITS = 11;

  /** Three of the widest digits fit in {@link #KEY_BITS}, and four do not. */
  private static final int MAX_PASSES = 3;

  /** A shorter range allows digits of five bits at most, too few to pay for a counting pass. */
  private static final int INSERTION_LIMIT = 48;

  /** In place of a depth: the keys differ only in how many zeros they end with. */
  private static final int BY_LENGTH = -1;

  private final int[] counts = new int[1 << MAX_DIGIT_BITS];
  private final KeyFormat format;
  private final byte[] rows;
  private final long[] entries;
  private final long[] scratch;

  private int shortest;
  private int longest;

  RadixSort(KeyFormat format, byte[] rows, long[] entries, long[] scratch) {
    this.format = format;
    this.rows = rows;
    this.entries = entries;
    this.scratch = scratch;
  }

  static int address(long entry) {
    return (int) entry & ((1 << ADDRESS_BITS) - 1);
  }

  /** Sorts a range of entries whose keys share their first {@code depth} bytes. */
  void sort(int from, int to, int depth) {
    while (to - from > 2) {
      long varying = readWords(from, to, depth);
      if (varying == 0) {
        if (continuesAfter(depth)) {
          depth += Long.BYTES;
        } else if (shortest != longest) {
          depth = BY_LENGTH;
        } else {
          return;
        }
        continue;
      }
      int sharedBytes = Long.numberOfLeadingZeros(varying) / Byte.SIZE;
      if (to - from > INSERTION_LIMIT && sharedBytes > 2 && continuesAfter(depth)) {
        // Reading again is cheaper than a step that gains few bits and scatters the entries.
        depth += sharedBytes;
        continue;
      }
      long unsorted =
          to - from <= INSERTION_LIMIT
              ? insertionSort(from, to, varying)
              : radixSort(from, to, varying);
      if (depth != BY_LENGTH) {
        depth += Long.numberOfLeadingZeros(unsorted) / Byte.SIZE;
      }
      // A tie of more than half the range stays in this loop, which keeps the recursion shallow.
      int half = (to - from) / 2;
      int end = to;
      int start = from;
      to = from;
      while (start < end) {
        int next = endOfTie(start, end);
        if (next - start > half) {
          from = start;
          to = next;
        } else if (next - start > 1) {
          sort(start, next, depth);
        }
        start = next;
      }
    }
    if (to - from == 2) {
      sortPair(from);
    }
  }

  private boolean continuesAfter(int depth) {
    return depth != BY_LENGTH && longest > depth + Long.BYTES;
  }

  /** Puts each key's word into the scratch array, and returns the bits that vary among them. */
  private long readWords(int from, int to, int depth) {
    long inAny = 0;
    long inAll = -1;
    int min = Integer.MAX_VALUE;
    int max = 0;
    for (int i = from; i < to; i++) {
      int row = address(entries[i]);
      int length = format.payloadLength(rows, row);
      long word =
          depth == BY_LENGTH
              ? length
              : format.word(rows, format.payloadAt(rows, row), length, depth);
      scratch[i] = word;
      inAny |= word;
      inAll &= word;
      min = Math.min(min, length);
      max = Math.max(max, length);
    }
    shortest = min;
    longest = max;
    return inAny ^ inAll;
  }

  /** Sorts by the highest varying bits, and returns the ones for which there was no room. */
  private long insertionSort(int from, int to, long varying) {
    int constant = Long.numberOfLeadingZeros(varying);
    for (int i = from; i < to; i++) {
      long key = scratch[i] << constant >>> (Long.SIZE - KEY_BITS);
      long entry = (key << ADDRESS_BITS) | address(entries[i]);
      int at = i;
      for (; at > from && entries[at - 1] > entry; at--) {
        entries[at] = entries[at - 1];
      }
      entries[at] = entry;
    }
    return varying & (-1L >>> constant >>> KEY_BITS);
  }

  /** As {@link #insertionSort}, for a long range. */
  private long radixSort(int from, int to, long varying) {
    int widestDigit = Math.min(MAX_DIGIT_BITS, 31 - Integer.numberOfLeadingZeros(to - from));
    int bits = Math.min(Long.bitCount(varying), MAX_PASSES * widestDigit);
    long unsorted = pack(from, to, varying, bits);
    int passes = (bits + widestDigit - 1) / widestDigit;
    int digitBits = (bits + passes - 1) / passes;
    for (int pass = 0; pass < passes; pass++) {
      boolean forth = pass % 2 == 0;
      int shift = ADDRESS_BITS + pass * digitBits;
      distribute(forth ? entries : scratch, forth ? scratch : entries, from, to, shift, digitBits);
    }
    if (passes % 2 == 1) {
      System.arraycopy(scratch, from, entries, from, to - from);
    }
    return unsorted;
  }

  /** Moves the highest varying bits of each word into its entry, a stretch of them at a time. */
  private long pack(int from, int to, long varying, int bits) {
    for (int i = from; i < to; i++) {
      entries[i] = address(entries[i]);
    }
    while (bits > 0) {
      int above = Long.numberOfLeadingZeros(varying);
      int width = Math.min(bits, Long.numberOfLeadingZeros(~(varying << above)));
      int shift = Long.SIZE - above - width;
      long mask = (1L << width) - 1;
      bits -= width;
      int place = ADDRESS_BITS + bits;
      for (int i = from; i < to; i++) {
        entries[i] |= ((scratch[i] >>> shift) & mask) << place;
      }
      varying &= ~(mask << shift);
    }
    return varying;
  }

  private void distribute(long[] source, long[] target, int from, int to, int shift, int bits) {
    int[] next = counts;
    int mask = (1 << bits) - 1;
    Arrays.fill(next, 0, mask + 1, 0);
    for (int i = from; i < to; i++) {
      next[(int) (source[i] >>> shift) & mask]++;
    }
    for (int digit = 0, at = from; digit <= mask; digit++) {
      int count = next[digit];
      next[digit] = at;
      at += count;
    }
    for (int i = from; i < to; i++) {
      long entry = source[i];
      target[next[(int) (entry >>> shift) & mask]++] = entry;
    }
  }

  private int endOfTie(int start, int end) {
    long key = entries[start] >>> ADDRESS_BITS;
    int next = start + 1;
    while (next < end && entries[next] >>> ADDRESS_BITS == key) {
      next++;
    }
    return next;
  }

  private void sortPair(int at) {
    int a = address(entries[at]);
    int b = address(entries[at + 1]);
    int order =
        format.compare(
            rows,
            format.payloadAt(rows, a),
            format.payloadLength(rows, a),
            format.payloadAt(rows, b),
            format.payloadLength(rows, b));
    if (order > 0) {
      entries[at] = b;
      entries[at + 1] = a;
    }
  }
}
