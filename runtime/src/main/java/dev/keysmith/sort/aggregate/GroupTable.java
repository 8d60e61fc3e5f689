package dev.keysmith.sort.aggregate;

import dev.keysmith.format.Header;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.engine.HoldingStage;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** Merges rows in any order into subtotals, in a hash table of bounded size. */
public final class GroupTable implements HoldingStage.Table {
  /**
   * The index gets at most one part in this many of the memory. A group takes about 11 bytes of it,
   * and 50 or more of the rest.
   */
  private static final int PARTS_FOR_INDEX = 6;

  /** The index starts small, so that few groups stay in the processor's cache. */
  private static final int FIRST_SLOTS = 256;

  private static final int NO_ROOM = -1;

  /** 2^64 over the golden ratio: a product with it has well-mixed high bits. */
  private static final long MIX = 0x9E3779B97F4A7C15L;

  /** So many groups take about half a megabyte, the second-level cache of a small processor. */
  private static final int GROUPS_IN_CACHE = 1 << 13;

  /** A full table is kept while it merges one row for this many that it turns away. */
  private static final int CREDIT_FOR_A_MERGE = 2;

  /** When the input moves on to other groups, a full table turns this many rows away at most. */
  private static final int MAX_CREDIT = 1 << 12;

  private final Groups groups;
  private final int maxSlots;

  /** Open-addressed. A slot has a group's hash in its high half, and the group + 1 in the low. */
  private long[] index = new long[FIRST_SLOTS];

  private int count;

  /** Rises when a row finds its group, and falls when one is turned away. */
  private int credit;

  /** For {@link #prefetch}: first a slot for each row, and then what is in it. */
  private final long[] fetched = new long[Prefetcher.ROWS];

  @SuppressWarnings("unused") // Keeps the compiler from dropping the reads.
  private int touched;

  /**
   * A stage with such a table. It takes its memory in bytes, which it allocates only as groups
   * arrive, and a counter for the rows that the next stage is spared.
   */
  public static RowSink stage(Layout<?> layout, int memory, LongConsumer countSaved, RowSink next) {
    GroupTable table = new GroupTable(layout, memory);
    return new Prefetcher(table, new HoldingStage(table, countSaved, next));
  }

  private GroupTable(Layout<?> layout, int memory) {
    maxSlots = Math.max(FIRST_SLOTS, Integer.highestOneBit(memory / PARTS_FOR_INDEX / Long.BYTES));
    groups = new Groups(layout, memory - maxSlots * Long.BYTES);
  }

  @Override
  public boolean take(Row row, int partition) {
    byte[] key = row.bytes;
    int at = row.keyAt();
    int group = groups.canMerge(key, at) ? find(key, at, partition) : NO_ROOM;
    if (group == NO_ROOM) {
      credit--;
      return false;
    }
    groups.add(group, key, at);
    return true;
  }

  /** Frequent groups arrive early, so they are likely to be among those that it holds. */
  @Override
  public boolean paysWhileFull() {
    return credit > 0;
  }

  boolean fitsCache() {
    return count < GROUPS_IN_CACHE;
  }

  /** Brings the rows' groups into the cache. In loops of their own, the reads overlap. */
  void prefetch(KeyRow[] rows, int[] partitions) {
    for (int i = 0; i < rows.length; i++) {
      fetched[i] = hash(rows[i].row.bytes, KeyRow.KEY_AT, partitions[i]) & (index.length - 1);
    }
    for (int i = 0; i < rows.length; i++) {
      fetched[i] = index[(int) fetched[i]];
    }
    touchGroups(fetched, 0, rows.length);
  }

  private void touchGroups(long[] entries, int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += groups.touch(Math.max(0, groupIn(entries[i])));
    }
    touched = sum;
  }

  /** Returns the record's group, which may be new, or {@link #NO_ROOM}. */
  private int find(byte[] key, int at, int partition) {
    int payload = at + Header.size(key, at);
    int length = Header.groupLength(key, at);
    int hash = hash(key, at, partition);
    int mask = index.length - 1;
    int slot = hash & mask;
    for (long entry; (entry = index[slot]) != 0; slot = (slot + 1) & mask) {
      int group = groupIn(entry);
      // A partitioner that looks at more than the group makes it one group for each reducer.
      if (hashIn(entry) == hash
          && groups.hasGroupBytes(group, key, payload, length)
          && groups.partitionOf(group) == partition) {
        credit = Math.min(credit + CREDIT_FOR_A_MERGE, MAX_CREDIT);
        return group;
      }
    }
    // Probes stay short below half full, and bearable below three quarters.
    if (count >= maxSlots / 4 * 3 || !groups.canBegin(key, at)) {
      return NO_ROOM;
    }
    int group = groups.begin(key, at, partition);
    index[slot] = (long) hash << Integer.SIZE | (group + 1);
    if (++count > index.length / 2 && index.length < maxSlots) {
      growIndex();
    }
    return group;
  }

  /** Not the key's own hash: that is slower, and the rows of one partition share some bits. */
  private static int hash(byte[] key, int at, int partition) {
    int payload = at + Header.size(key, at);
    int length = Header.groupLength(key, at);
    long hash = partition;
    for (int done = 0; done < length; done += Long.BYTES) {
      hash = (hash ^ Framing.word(key, payload + done, length - done)) * MIX;
      hash ^= hash >>> Integer.SIZE;
    }
    return (int) ((hash * MIX) >>> Integer.SIZE);
  }

  private static int hashIn(long entry) {
    return (int) (entry >>> Integer.SIZE);
  }

  private static int groupIn(long entry) {
    return (int) entry - 1;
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
    credit = 0;
    if (count == 0) {
      return 0;
    }
    long rows = 0;
    for (int slot = 0; slot < index.length; slot++) {
      if (slot % Prefetcher.ROWS == 0) {
        touchGroups(index, slot, slot + Prefetcher.ROWS);
      }
      long entry = index[slot];
      if (entry != 0) {
        int group = groupIn(entry);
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

  /** A look-up costs about a third of what sorting the row would. */
  @Override
  public boolean paid(long taken, long left) {
    return left <= taken - taken / 3;
  }
}
