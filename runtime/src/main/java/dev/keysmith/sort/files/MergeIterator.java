package dev.keysmith.sort.files;

import dev.keysmith.sort.engine.Cursor;
import dev.keysmith.sort.engine.Merge;
import java.io.IOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.util.Progress;
import org.jspecify.annotations.Nullable;

/** A merge in the form that Hadoop feeds to reducers and combiners. */
public final class MergeIterator implements RawKeyValueIterator {
  private static final byte[] NO_BYTES = {};

  private final Merge merge;
  private final boolean oldApi;
  private final Runnable afterBlock;
  private final Runnable whenClosed;
  private final DataInputBuffer key = new DataInputBuffer();
  private final DataInputBuffer value = new DataInputBuffer();
  private final float sharePerByte;
  private @Nullable Cursor current;
  private boolean valueLoaded;
  private byte[] valueCopy = NO_BYTES;
  private long bytesRead;
  private long bytesReported;
  private boolean closed;

  /** Hadoop asks for this after every row, and its own implementation takes two locks. */
  private final Progress progress =
      new Progress() {
        @Override
        @SuppressWarnings("UnsynchronizedOverridesSynchronized") // Only the reading thread asks.
        public float getProgress() {
          return closed ? 1 : Math.min(1, (float) bytesRead * sharePerByte);
        }
      };

  /**
   * Takes over a merge.
   *
   * @param oldApi whether the reader is of the {@code mapred} API, which finds the end of a value
   *     only if that starts at the beginning of its array
   * @param afterBlock is run for each block's worth of rows, as a sign of progress
   */
  public MergeIterator(Merge merge, boolean oldApi, Runnable afterBlock, Runnable whenClosed) {
    this.merge = merge;
    this.oldApi = oldApi;
    this.afterBlock = afterBlock;
    this.whenClosed = whenClosed;
    this.sharePerByte = 1f / (float) Math.max(1, merge.size());
  }

  @Override
  public boolean next() throws IOException {
    if (current != null && current.rest > 0) {
      skipRest(current);
    }
    Cursor row = closed ? null : merge.next();
    if (row == null) {
      close();
      return false;
    }
    current = row;
    valueLoaded = false;
    key.reset(row.bytes, row.keyAt, row.valueAt - row.keyAt);
    bytesRead += (long) row.end - row.start + row.rest;
    if (bytesRead - bytesReported >= Disk.MAX_BLOCK_SIZE) {
      bytesReported = bytesRead;
      afterBlock.run();
    }
    return true;
  }

  private void skipRest(Cursor row) throws IOException {
    reserve(Math.min(row.rest, Disk.MAX_BLOCK_SIZE));
    while (row.rest > 0) {
      row.readRest(valueCopy, 0, Math.min(row.rest, valueCopy.length));
    }
  }

  @Override
  public DataInputBuffer getKey() {
    return key;
  }

  /** A large value is read only now, so one that nobody asks for takes no memory. */
  @Override
  public DataInputBuffer getValue() throws IOException {
    Cursor row = current;
    if (row != null && !valueLoaded) {
      valueLoaded = true;
      int buffered = row.end - row.valueAt;
      if (row.rest == 0 && !oldApi) {
        value.reset(row.bytes, row.valueAt, buffered);
      } else {
        copyValue(row, buffered);
      }
    }
    return value;
  }

  private void copyValue(Cursor row, int buffered) throws IOException {
    int length = buffered + row.rest;
    reserve(length);
    System.arraycopy(row.bytes, row.valueAt, valueCopy, 0, buffered);
    if (row.rest > 0) {
      row.readRest(valueCopy, buffered, row.rest);
    }
    value.reset(valueCopy, length);
  }

  private void reserve(int length) {
    if (valueCopy.length < length) {
      // The heap may have no room for the old array beside the new one.
      dropValue();
      valueCopy = new byte[Math.max(length, length + Math.min(length, Disk.MAX_BLOCK_SIZE))];
    }
  }

  private void dropValue() {
    valueCopy = NO_BYTES;
    value.reset(NO_BYTES, 0);
  }

  @Override
  public Progress getProgress() {
    return progress;
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      current = null;
      key.reset(NO_BYTES, 0);
      dropValue();
      merge.close();
      whenClosed.run();
    }
  }
}
