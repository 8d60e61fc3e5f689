package dev.keysmith.sort.aggregate;

import dev.keysmith.format.Header;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.engine.HoldingStage;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import java.io.IOException;
import java.util.Arrays;

/** Merges rows in any order into subtotals, in a hash table of bounded size. */
public final class GroupTable implements HoldingStage.Table {
  /**
   * The index gets at most one part in this many of the memory. A group takes about 11 bytes of it,
   * and 50 or more of the rest.
   */
  private static final int PARTS_FOR_INDEX = 6;

  /** The index starts small, so that few groups stay in the processor's cache. */
  private static final int FIRST_SLOTS = 256;

  /** 2^64 over the golden ratio: a product with it has well-mixed high bits. */
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final Groups groups;
  private final int maxSlots;

  /** Open-addressed. A slot has a group's hash in its high half, and the group + 1 in the low. */
  private long[] index = new long[FIRST_SLOTS];

  private int count;

  /** Takes its memory in bytes, and allocates that only as groups arrive. */
  public GroupTable(Layout<?> layout, int memory) {
    maxSlots = Math.max(FIRST_SLOTS, Integer.highestOneBit(memory / PARTS_FOR_INDEX / Long.BYTES));
    groups = new Groups(layout, memory - maxSlots * Long.BYTES);
  }

  @Override
  public boolean take(Row row, int partition) {
    byte[] key = row.bytes;
    int at = row.keyAt();
    if (!groups.hasRoom(key, at)) {
      return false;
    }
    int group = find(key, at, partition);
    if (group < 0) {
      return false;
    }
    groups.add(group, key, at);
    return true;
  }

  /** Returns the record's group, which may be new, or -1 if the index is full. */
  private int find(byte[] key, int at, int partition) {
    int payload = at + Header.size(key, at);
    int length = Header.groupLength(key, at);
    int hash = hash(key, payload, length, partition);
    int mask = index.length - 1;
    int slot = hash & mask;
    for (long entry; (entry = index[slot]) != 0; slot = (slot + 1) & mask) {
      int group = (int) entry - 1;
      // A partitioner that looks at more than the group makes it one group for each reducer.
      if (hashIn(entry) == hash
          && groups.isNamed(group, key, payload, length)
          && groups.partitionOf(group) == partition) {
        return group;
      }
    }
    // Probes stay short below half full, and bearable below three quarters.
    if (count >= maxSlots / 4 * 3) {
      return -1;
    }
    int group = groups.begin(key, at, partition);
    index[slot] = (long) hash << Integer.SIZE | (group + 1);
    if (++count > index.length / 2 && index.length < maxSlots) {
      growIndex();
    }
    return group;
  }

  /** Not the key's own hash: that is slower, and the rows of one partition share some bits. */
  private static int hash(byte[] bytes, int at, int length, int partition) {
    long hash = partition;
    for (int done = 0; done < length; done += Long.BYTES) {
      hash = (hash ^ Framing.word(bytes, at + done, length - done)) * MIX;
      hash ^= hash >>> Integer.SIZE;
    }
    return (int) ((hash * MIX) >>> Integer.SIZE);
  }

  private static int hashIn(long entry) {
    return (int) (entry >>> Integer.SIZE);
  }

  private void growIndex() {
    long[] grown = new long[2 * index.length];
    int mask = grown.length - 1;
    for (long entry : index) {
      if (entry != 0) {
        int slot = hashIn(entry) & mask;
        while (grown[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        grown[slot] = entry;
      }
    }
    index = grown;
  }

  @Override
  public long drain(RowSink sink) throws IOException {
    if (count == 0) {
      return 0;
    }
    long rows = 0;
    for (long entry : index) {
      if (entry != 0) {
        int group = (int) entry - 1;
        do {
          sink.add(groups.subtotal(group), groups.partitionOf(group));
          rows++;
        } while (groups.hasMoreSubtotals());
      }
    }
    Arrays.fill(index, 0);
    count = 0;
    groups.clear();
    return rows;
  }

  /** A full table misses the cache twice for a row, which costs over half of what sorting does. */
  @Override
  public boolean paid(long taken, long left) {
    return left <= taken / 2;
  }
}
