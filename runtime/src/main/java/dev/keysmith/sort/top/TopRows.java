package dev.keysmith.sort.top;

import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import dev.keysmith.layout.Layout;
import java.io.IOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.util.Progress;

/** Exactly the top rows of a sorted stream. It keeps one key, however large a group is. */
final class TopRows implements RawKeyValueIterator {
  private final RawKeyValueIterator sorted;
  private final Top top;
  private final Layout<?> layout;
  private final Reporter reporter;
  private final Counter dropped;

  /** The start of a payload: the current group, and once it is full, the rank that still ties. */
  private byte[] prefix = {};

  private int groupLength;
  private int rankLength;
  private int taken;

  TopRows(RawKeyValueIterator sorted, Top top, Layout<?> layout, Reporter reporter) {
    this.sorted = sorted;
    this.top = top;
    this.layout = layout;
    this.reporter = reporter;
    dropped = reporter.getCounter(TopCounter.ROWS_DROPPED_AFTER_SHUFFLE);
  }

  @Override
  public boolean next() throws IOException {
    while (sorted.next()) {
      DataInputBuffer key = sorted.getKey();
      if (takes(key.getData(), key.getPosition())) {
        return true;
      }
      dropped.increment(1);
      reporter.progress();
    }
    return false;
  }

  private boolean takes(byte[] key, int at) {
    int body = at + Header.size(key, at);
    int length = Header.groupLength(key, at);
    if (taken == 0 || Words.compare(key, body, length, prefix, 0, groupLength) != 0) {
      taken = 0;
      groupLength = length;
      remember(key, body, groupLength);
    }
    if (taken == top.rows) {
      int shared = Math.min(Header.payloadLength(key, at), rankLength);
      return top.withTies && Words.compare(key, body, shared, prefix, 0, rankLength) == 0;
    }
    if (++taken == top.rows && top.withTies) {
      rankLength = layout.prefixLength(layout.tieSpan(), key, at);
      remember(key, body, rankLength);
    }
    return true;
  }

  private void remember(byte[] key, int body, int length) {
    if (prefix.length < length) {
      prefix = new byte[length + length / 2];
    }
    System.arraycopy(key, body, prefix, 0, length);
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
