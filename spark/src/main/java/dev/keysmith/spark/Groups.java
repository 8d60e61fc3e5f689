package dev.keysmith.spark;

import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Divides sorted rows into groups. It keeps one group's bytes, however many rows that has. */
final class Groups<T> {
  private final SortedRows<T> rows;
  private @Nullable Group current;
  private boolean atGroupStart;
  private byte[] groupBytes = {};
  private int groupLength;

  Groups(SortedRows<T> rows) {
    this.rows = rows;
  }

  /** Skips what is unread of the last group, and returns the next, or null if there is none. */
  @Nullable Iterator<T> next() {
    if (current == null) {
      atGroupStart = rows.advance();
    } else {
      current.skipRest();
    }
    if (!atGroupStart) {
      return null;
    }
    atGroupStart = false;
    groupLength = Header.groupLength(rows.bytes, rows.keyAt);
    if (groupBytes.length < groupLength) {
      groupBytes = new byte[groupLength + groupLength / 2];
    }
    System.arraycopy(rows.bytes, payloadAt(), groupBytes, 0, groupLength);
    current = new Group();
    return current;
  }

  /** Moves to the next row, and returns whether that is in the current group. */
  private boolean advanceInGroup() {
    if (!rows.advance()) {
      return false;
    }
    int length = Header.groupLength(rows.bytes, rows.keyAt);
    atGroupStart = Words.compare(rows.bytes, payloadAt(), length, groupBytes, 0, groupLength) != 0;
    return !atGroupStart;
  }

  private int payloadAt() {
    return rows.keyAt + Header.size(rows.bytes, rows.keyAt);
  }

  /** Each group has an iterator of its own, so that one which is kept cannot read a later group. */
  private final class Group implements Iterator<T> {
    private boolean atUnreadRow = true;
    private boolean ended;
    private boolean skipped;

    @Override
    public boolean hasNext() {
      if (skipped) {
        throw new IllegalStateException(
            "The rows of a group were read after flatMapGroups had moved on to the next. Read them in the function or in the iterator that it returns, or copy them to a list.");
      }
      if (!atUnreadRow && !ended) {
        atUnreadRow = advanceInGroup();
        ended = !atUnreadRow;
      }
      return atUnreadRow;
    }

    @Override
    public T next() {
      if (!hasNext()) {
        throw new NoSuchElementException("The group has no more rows");
      }
      atUnreadRow = false;
      return rows.decode();
    }

    void skipRest() {
      while (!ended) {
        skipped |= atUnreadRow;
        atUnreadRow = advanceInGroup();
        ended = !atUnreadRow;
      }
    }
  }
}
