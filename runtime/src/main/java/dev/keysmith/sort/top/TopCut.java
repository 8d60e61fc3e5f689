package dev.keysmith.sort.top;

import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import dev.keysmith.hadoop.plan.Top;
import dev.keysmith.layout.Layout;

/** Picks exactly the top rows of a sorted stream. It keeps one key, however large a group is. */
public final class TopCut {
  private final Top top;
  private final Layout<?> layout;

  /**
   * The start of a payload: the current group, and once it is full, the standing that still ties.
   */
  private byte[] prefix = {};

  private int groupLength;
  private int standingLength;
  private int taken;

  /** Makes one for one stream. */
  public TopCut(Top top, Layout<?> layout) {
    this.top = top;
    this.layout = layout;
  }

  /** Whether the row with this key, the next in the stream, is in the top. */
  public boolean takes(byte[] key, int at) {
    int payload = at + Header.size(key, at);
    int length = Header.groupLength(key, at);
    if (taken == 0 || Words.compare(key, payload, length, prefix, 0, groupLength) != 0) {
      taken = 0;
      groupLength = length;
      remember(key, payload, groupLength);
    }
    if (taken == top.rows) {
      int shared = Math.min(Header.payloadLength(key, at), standingLength);
      return top.withTies && Words.compare(key, payload, shared, prefix, 0, standingLength) == 0;
    }
    if (++taken == top.rows && top.withTies) {
      standingLength = layout.prefixLength(layout.tieSpan(), key, at);
      remember(key, payload, standingLength);
    }
    return true;
  }

  private void remember(byte[] key, int payload, int length) {
    if (prefix.length < length) {
      prefix = new byte[length + length / 2];
    }
    System.arraycopy(key, payload, prefix, 0, length);
  }
}
