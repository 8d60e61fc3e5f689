package dev.keysmith.sort.aggregate;

import dev.keysmith.format.Header;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.engine.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Adds up sorted rows one group at a time, however large that is. Offer it keys until it declines
 * one, take the group's rows, and offer that key again.
 */
public final class GroupMerger {
  private static final int NOT_BEGUN = -1;

  private final Groups groups;
  private final BeanTotal<?> beanTotal;

  /** A group of one row needs no merging, so its first row waits here. */
  private final KeyRow first = new KeyRow();

  private final List<Row> onlyFirst = Collections.singletonList(first.row);
  private boolean isEmpty = true;
  private int group = NOT_BEGUN;

  /** Makes one for one stream. */
  public GroupMerger(Layout<?> layout) {
    groups = new Groups(layout, Arena.UNLIMITED);
    beanTotal = new BeanTotal<>(layout);
  }

  /** Takes the record at {@code at}, unless it starts the next group. */
  public boolean offer(byte[] key, int at) {
    if (isEmpty) {
      first.set(key, at);
      isEmpty = false;
      return true;
    }
    if (!Header.shareGroup(first.row.bytes, KeyRow.KEY_AT, key, at)) {
      return false;
    }
    if (group == NOT_BEGUN) {
      group = groups.begin(key, at, 0);
      groups.add(group, first.row.bytes, KeyRow.KEY_AT);
    }
    groups.add(group, key, at);
    return true;
  }

  /** Whether no key has been offered since a group was last taken. */
  public boolean isEmpty() {
    return isEmpty;
  }

  /**
   * Ends the group, and gives the one row for its reducer. That is good until the next call. If it
   * throws, the group stays, so a caller who carries on meets the failure again.
   *
   * @throws ArithmeticException if a sum does not fit its property
   * @throws IllegalStateException if the bean refuses the total, or moves it to another group
   */
  public Row takeTotal() {
    // A single row may be a subtotal, so it goes through the bean too.
    Row total = beanTotal.of(group == NOT_BEGUN ? first.row : groups.total(group));
    endGroup();
    return total;
  }

  /** Ends the group, and gives rows, in order, that can be merged with others of it later. */
  public List<Row> takeSubtotals() {
    List<Row> rows = group == NOT_BEGUN ? onlyFirst : subtotals();
    endGroup();
    return rows;
  }

  private List<Row> subtotals() {
    List<Row> rows = new ArrayList<>(2);
    Row row = groups.subtotal(group);
    while (groups.hasMoreSubtotals()) {
      // The next subtotal is written over this one.
      rows.add(new KeyRow().set(row.bytes, KeyRow.KEY_AT));
      row = groups.subtotal(group);
    }
    rows.add(row);
    rows.sort(KeyRow::compare);
    return rows;
  }

  private void endGroup() {
    if (group != NOT_BEGUN) {
      groups.clear();
      group = NOT_BEGUN;
    }
    isEmpty = true;
  }
}
