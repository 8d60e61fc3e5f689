package dev.keysmith.sort.reduce;

import java.io.IOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.util.Progress;

/** A stage on the reduce side: the sorted rows whose keys a filter lets through. */
final class FilteredRows implements RawKeyValueIterator {
  /** Sees each serialized key once, in order. */
  interface Filter {
    boolean passes(byte[] key, int at, int length) throws IOException;
  }

  private final RawKeyValueIterator sorted;
  private final Filter filter;

  FilteredRows(RawKeyValueIterator sorted, Filter filter) {
    this.sorted = sorted;
    this.filter = filter;
  }

  @Override
  public boolean next() throws IOException {
    while (sorted.next()) {
      DataInputBuffer key = sorted.getKey();
      // getLength gives the end, not the length.
      if (filter.passes(key.getData(), key.getPosition(), key.getLength() - key.getPosition())) {
        return true;
      }
    }
    return false;
  }

  @Override
  public DataInputBuffer getKey() throws IOException {
    return sorted.getKey();
  }

  @Override
  public DataInputBuffer getValue() throws IOException {
    return sorted.getValue();
  }

  @Override
  public Progress getProgress() {
    return sorted.getProgress();
  }

  @Override
  public void close() throws IOException {
    sorted.close();
  }
}
