package dev.keysmith.sort.engine;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Merges one partition of several runs through a tournament tree. Each node keeps the loser of its
 * match, with the loser's code against the winner (see {@link Codes}). A row costs one match for
 * each level of the tree. Equal keys come in no particular order.
 */
public final class Merge implements Closeable {
  private static final int NOT_STARTED = -1;

  private final KeyFormat format;
  private final Cursor[] cursors;

  // Node 1 is the root; the children of node n are 2n and 2n + 1; cursor i is node length + i.
  private final int[] losers;
  private final long[] codes;
  private int winner = NOT_STARTED;

  private Merge(KeyFormat format, List<Cursor> opened) {
    this.format = format;
    cursors = opened.toArray(new Cursor[0]);
    losers = new int[cursors.length];
    codes = new long[cursors.length];
  }

  /** Opens one partition of each run. */
  public static Merge open(KeyFormat format, List<? extends Run> runs, int partition)
      throws IOException {
    List<Cursor> opened = new ArrayList<>();
    try {
      for (Run run : runs) {
        Cursor cursor = run.open(partition);
        if (cursor != null) {
          opened.add(cursor);
        }
      }
      return new Merge(format, opened);
    } catch (IOException | RuntimeException | Error e) {
      opened.forEach(Cursor::abandon);
      throw e;
    }
  }

  /** Whether no run has a row in the partition. */
  public boolean isEmpty() {
    return cursors.length == 0;
  }

  /** The bytes of all its rows. */
  public long size() {
    long size = 0;
    for (Cursor cursor : cursors) {
      size += cursor.size();
    }
    return size;
  }

  /** How far the merge has come, from 0 to 1. */
  public float shareRead() {
    long read = 0;
    for (Cursor cursor : cursors) {
      read += cursor.bytesRead();
    }
    return (float) read / (float) Math.max(1, size());
  }

  /** How many rows it has read from files, and not from memory. */
  public long rowsFromFiles() {
    long rows = 0;
    for (Cursor cursor : cursors) {
      rows += cursor.rowsFromFile();
    }
    return rows;
  }

  /** Returns the cursor that is at the next row, or null, once, after the last. */
  public @Nullable Cursor next() throws IOException {
    int leader = winner;
    if (leader == NOT_STARTED) {
      return start();
    }
    long code = cursors[leader].advance();
    if (code < 0) {
      // An equal key wins again. A smaller one, which only a faulty combiner writes, makes all the
      // codes stale, so the whole tournament is played anew and no row is lost.
      return code == Codes.SAME ? cursors[leader] : playAll();
    }
    for (int node = (leader + cursors.length) >> 1; node > 0; node >>= 1) {
      long rivalCode = codes[node];
      int rival = losers[node];
      if (rivalCode != code) {
        // Swaps without a branch: who wins is as good as random.
        long beaten = (rivalCode - code) >> 63;
        long codeChange = (rivalCode ^ code) & beaten;
        int leaderChange = (rival ^ leader) & (int) beaten;
        codes[node] = rivalCode ^ codeChange;
        losers[node] = rival ^ leaderChange;
        code ^= codeChange;
        leader ^= leaderChange;
      } else if (code != Codes.END) {
        leader = play(node, leader, rival, Codes.sharedWords(code));
      }
    }
    winner = leader;
    return code == Codes.END ? null : cursors[leader];
  }

  private @Nullable Cursor start() throws IOException {
    for (Cursor cursor : cursors) {
      cursor.start(format, cursors.length == 1);
    }
    return isEmpty() ? null : playAll();
  }

  private Cursor playAll() {
    winner = playSubtree(1);
    return cursors[winner];
  }

  private int playSubtree(int node) {
    if (node >= cursors.length) {
      return node - cursors.length;
    }
    int left = playSubtree(2 * node);
    int right = playSubtree(2 * node + 1);
    if (!cursors[left].hasEnded() && !cursors[right].hasEnded()) {
      return play(node, left, right, 0);
    }
    codes[node] = Codes.END;
    losers[node] = cursors[left].hasEnded() ? left : right;
    return left ^ right ^ losers[node];
  }

  /** Compares two keys' bytes, leaves the loser at the node, and returns the winner. */
  private int play(int node, int a, int b, int sharedWords) {
    long difference = cursors[a].difference(cursors[b], sharedWords);
    if (difference == Codes.SAME) {
      difference = 0;
    }
    long beaten = difference >> 63;
    int change = (a ^ b) & (int) beaten;
    codes[node] = difference ^ beaten;
    losers[node] = b ^ change;
    return a ^ change;
  }

  @Override
  public void close() {
    for (Cursor cursor : cursors) {
      cursor.abandon();
    }
  }
}
