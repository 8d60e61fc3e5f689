package dev.keysmith.sort.top;

import static dev.keysmith.sort.top.RowHeaps.NONE;

import dev.keysmith.format.Header;
import dev.keysmith.format.Murmur3;
import dev.keysmith.hadoop.plan.Top;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.engine.HoldingStage;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import java.io.IOException;
import java.util.Arrays;

/**
 * The best rows so far of each group, in a fixed amount of memory. A group has a heap of up to n
 * rows with the worst at its root, and a list of further rows that are tied with that one.
 */
public final class Contenders implements HoldingStage.Table {
  /** A round pays if it drops one row in this many. */
  private static final int WORTHWHILE = 4;

  // The fields of a slot in the open-addressed table of groups.
  private static final int HASH = 0;
  private static final int WORST = 1;
  private static final int COUNT = 2;
  private static final int TIED = 3;
  private static final int SLOT = 4;

  private final Top top;
  private final Layout<?> layout;
  private final RowHeaps rows;
  private final int[] table;
  private final int maxGroups;
  private int groups;

  // The row that was last looked at.
  private byte[] key = {};
  private int keyAt;
  private int partition;
  private int hash;
  private int slot;
  private boolean tied;

  /** Takes its memory in bytes. */
  public Contenders(Top top, Layout<?> layout, int bytes) {
    this.top = top;
    this.layout = layout;
    int slots = bytes / 4 / (SLOT * Integer.BYTES);
    table = new int[slots * SLOT];
    maxGroups = slots / 4 * 3;
    rows = new RowHeaps(bytes - table.length * Integer.BYTES);
  }

  @Override
  public boolean take(Row row, int partition) {
    // A row that is not admitted is dropped: enough rows of its group beat it.
    return !admits(row.bytes, row.keyAt(), partition) || (row.storedValue == null && add(row));
  }

  @Override
  public boolean paid(long taken, long left) {
    return (taken - left) * WORTHWHILE >= taken;
  }

  /** Whether a row with this key can still make the top. If so, {@link #add} it next. */
  private boolean admits(byte[] key, int keyAt, int partition) {
    // Storing a reference costs the garbage collector more than comparing it.
    if (this.key != key) {
      this.key = key;
    }
    this.keyAt = keyAt;
    this.partition = partition;
    // Rows of a group often come together, and then need no hashing.
    if (table[slot + COUNT] == 0 || !isInGroup(slot)) {
      findSlot();
    }
    if (table[slot + COUNT] < top.rows) {
      return true;
    }
    int order = rows.compareStandings(key, keyAt, table[slot + WORST]);
    tied = order == 0;
    return order < 0 || (tied && top.withTies);
  }

  private void findSlot() {
    int payload = keyAt + Header.size(key, keyAt);
    hash = Murmur3.hash(key, payload, payload + Header.groupLength(key, keyAt), partition + 1);
    slot = SLOT * (int) ((Integer.toUnsignedLong(hash) * (table.length / SLOT)) >>> Integer.SIZE);
    while (table[slot + COUNT] != 0 && !(table[slot + HASH] == hash && isInGroup(slot))) {
      slot = slot + SLOT == table.length ? 0 : slot + SLOT;
    }
  }

  /** A partitioner that looks at more than the group makes it one group for each reducer. */
  private boolean isInGroup(int slot) {
    return rows.sharesGroup(key, keyAt, partition, table[slot + WORST]);
  }

  /** Adds the row that was just admitted. If there is no room, returns false, with no change. */
  private boolean add(Row admitted) {
    int count = table[slot + COUNT];
    if (!rows.hasRoom(admitted) || (count == 0 && groups == maxGroups)) {
      return false;
    }
    if (count == 0) {
      groups++;
      table[slot + HASH] = hash;
      table[slot + WORST] = NONE;
      table[slot + TIED] = NONE;
    }
    boolean full = count == top.rows;
    int vacant = full && !tied ? displaceWorst() : NONE;
    int standingLength =
        top.withTies
            ? layout.prefixLength(layout.tieSpan(), key, keyAt)
            : Header.payloadLength(key, keyAt);
    int row = rows.store(vacant, admitted, standingLength, partition);
    if (full && tied) {
      table[slot + TIED] = rows.link(row, table[slot + TIED]);
    } else {
      table[slot + WORST] = rows.merge(table[slot + WORST], row);
      table[slot + COUNT] = full ? count : count + 1;
    }
    return true;
  }

  /** Takes the worst row off the heap. Returns it if it is dropped, so its space can be reused. */
  private int displaceWorst() {
    int worst = table[slot + WORST];
    int next = rows.pop(worst);
    table[slot + WORST] = next;
    int tiedRows = rows.link(worst, table[slot + TIED]);
    if (top.withTies && next != NONE && rows.areTied(worst, next)) {
      table[slot + TIED] = tiedRows;
      return NONE;
    }
    rows.dropList(tiedRows);
    table[slot + TIED] = NONE;
    return worst;
  }

  @Override
  public long drain(RowSink sink) throws IOException {
    if (groups > 0) {
      Arrays.fill(table, 0);
      groups = 0;
    }
    return rows.drain(sink);
  }
}
