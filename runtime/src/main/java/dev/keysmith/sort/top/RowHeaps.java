package dev.keysmith.sort.top;

import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.engine.KeyFormat;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import java.io.IOException;

/**
 * Serialized rows in one array, each named by its offset, and linked into skew heaps or lists.
 * Nothing is allocated for a row, so the memory is known and the garbage collector has no work.
 */
final class RowHeaps {
  static final int NONE = -1;

  // The fields that stand before each row.
  private static final int LEFT = 0;
  private static final int RIGHT = 4;
  private static final int PARTITION = 8;
  private static final int STANDING_LENGTH = 12;
  private static final int CAPACITY = 16;
  private static final int ROW = 20;

  /** In place of the partition. */
  private static final int DROPPED = -1;

  /** Lets a slightly longer row take this one's place. */
  private static final int SPARE = 2;

  private final byte[] bytes;
  private int used;

  RowHeaps(int capacity) {
    bytes = new byte[capacity];
  }

  boolean hasRoom(Row row) {
    return ROW + row.size() + SPARE + Framing.SLACK <= bytes.length - used;
  }

  /** Stores a row as a heap of one, in the place of {@code vacant} if there is one and it fits. */
  int store(int vacant, Row source, int standingLength, int partition) {
    int length = source.end - source.start;
    int row = vacant;
    if (row == NONE || get(row, CAPACITY) < length) {
      row = used;
      set(row, CAPACITY, length + SPARE);
      used += ROW + length + SPARE;
    }
    set(row, LEFT, NONE);
    set(row, RIGHT, NONE);
    set(row, PARTITION, partition);
    set(row, STANDING_LENGTH, standingLength);
    System.arraycopy(source.bytes, source.start, bytes, row + ROW, length);
    return row;
  }

  boolean sharesGroup(byte[] key, int keyAt, int partition, int row) {
    return get(row, PARTITION) == partition
        && Header.shareGroup(key, keyAt, bytes, Framing.keyAt(bytes, row + ROW));
  }

  /**
   * Compares a key with a row's standing. Each property's bytes say where they end, so a key that
   * starts with that standing is no better than the row.
   */
  int compareStandings(byte[] key, int keyAt, int row) {
    int length = get(row, STANDING_LENGTH);
    return Words.compare(
        key,
        keyAt + Header.size(key, keyAt),
        Math.min(Header.payloadLength(key, keyAt), length),
        bytes,
        payloadAt(row),
        length);
  }

  boolean areTied(int row, int other) {
    return compare(row, other) == 0;
  }

  /** Compares two rows' standings, whose lengths differ if only one of them has a tail. */
  private int compare(int row, int other) {
    return Words.compare(
        bytes,
        payloadAt(row),
        get(row, STANDING_LENGTH),
        bytes,
        payloadAt(other),
        get(other, STANDING_LENGTH));
  }

  /** Joins two heaps, and returns the worst row of both. */
  int merge(int heap, int other) {
    int root = NONE;
    int parent = NONE;
    int a = heap;
    int b = other;
    while (a != NONE || b != NONE) {
      boolean aIsWorse = b == NONE || (a != NONE && compare(a, b) > 0);
      int worse = aIsWorse ? a : b;
      b = aIsWorse ? b : a;
      if (parent == NONE) {
        root = worse;
      } else {
        set(parent, LEFT, worse);
      }
      if (b == NONE) {
        break;
      }
      // Swapping the children all along the path is what keeps a skew heap shallow.
      a = get(worse, RIGHT);
      set(worse, RIGHT, get(worse, LEFT));
      parent = worse;
    }
    return root;
  }

  /** Returns a heap without its worst row. */
  int pop(int heap) {
    return merge(get(heap, LEFT), get(heap, RIGHT));
  }

  /** Puts a row that is in no heap at the head of a list, and returns that list. */
  int link(int row, int list) {
    set(row, LEFT, list);
    return row;
  }

  void dropList(int list) {
    for (int row = list; row != NONE; row = get(row, LEFT)) {
      set(row, PARTITION, DROPPED);
    }
  }

  /** Hands over the rows that were not dropped, and returns how many there were. */
  int drain(RowSink sink) throws IOException {
    Row view = new Row();
    view.bytes = bytes;
    int end = used;
    used = 0;
    int count = 0;
    for (int row = 0; row < end; row += ROW + get(row, CAPACITY)) {
      if (get(row, PARTITION) != DROPPED) {
        view.start = row + ROW;
        view.end = view.start + Framing.size(bytes, view.start);
        sink.add(view, get(row, PARTITION));
        count++;
      }
    }
    return count;
  }

  private int payloadAt(int row) {
    return KeyFormat.RECORD.payloadAt(bytes, row + ROW);
  }

  private int get(int row, int field) {
    return Words.getInt(bytes, row + field);
  }

  private void set(int row, int field, int value) {
    Words.putInt(bytes, row + field, value);
  }
}
