package dev.keysmith.spark;

import dev.keysmith.sort.engine.Cursor;
import dev.keysmith.sort.engine.KeyFormat;
import dev.keysmith.sort.engine.Merge;
import dev.keysmith.sort.engine.Run;
import java.io.IOException;
import java.util.List;

/**
 * The merged rows of several runs, as a stream of bytes. A read may end inside a row, so what is
 * left can move to a file at any moment.
 */
final class MergedBytes implements Cursor.Source {
  private final Merge merge;
  private long remaining;

  // What the last read left of its last row.
  private byte[] row = {};
  private int from;
  private int to;

  MergedBytes(List<? extends Run> runs) throws IOException {
    merge = Merge.open(KeyFormat.RECORD, runs, 0);
    remaining = merge.size();
  }

  long remaining() {
    return remaining;
  }

  @Override
  public void read(byte[] target, int at, int length) throws IOException {
    int end = at + length;
    int filled = at + readRestOfRow(target, at, length);
    while (filled < end) {
      Cursor next = merge.next();
      if (next == null) {
        throw new IOException("The rows of a merge have ended early");
      }
      int size = next.end - next.start;
      if (size <= end - filled) {
        System.arraycopy(next.bytes, next.start, target, filled, size);
        filled += size;
      } else {
        row = next.bytes;
        from = next.start;
        to = next.end;
        filled += readRestOfRow(target, filled, end - filled);
      }
    }
    remaining -= length;
  }

  private int readRestOfRow(byte[] target, int at, int room) {
    int count = Math.min(room, to - from);
    System.arraycopy(row, from, target, at, count);
    from += count;
    return count;
  }

  @Override
  public void finish() throws IOException {
    if (merge.next() != null) {
      throw new IOException("A merge has more rows than its runs had");
    }
  }

  @Override
  public void close() {
    merge.close();
  }
}
