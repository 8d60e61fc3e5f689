package dev.keysmith.benchmarks.micro;

import dev.keysmith.benchmarks.rows.Row;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.IOException;

/** Holds a peer's bytes against the rows themselves, so that all peers do the same work. */
final class Checks {
  private Checks() {}

  static Records checked(Contender peer, Shape shape) throws IOException {
    Records records = new Records(peer, shape);
    check(records, peer + " on " + shape);
    return records;
  }

  static void check(Records records, String name) throws IOException {
    Row[] rows = records.rows;
    for (int i = 0; i < rows.length; i++) {
      if (!records.carrier.get(records.read(i)).toString().equals(rows[i].toString())) {
        throw new IllegalStateException(name + " does not read back " + rows[i]);
      }
    }
    if (records.areOrdered()) {
      for (Pairs pairs : Pairs.values()) {
        char[] indexes = pairs.of(rows.length);
        for (int i = 0; i < 2 * rows.length; i += 2) {
          checkOrder(records, name, indexes[i], indexes[i + 1]);
        }
      }
    }
  }

  private static void checkOrder(Records records, String name, int i, int j) {
    Row.Key a = (Row.Key) records.rows[i];
    Row.Key b = (Row.Key) records.rows[j];
    int group = Integer.signum(records.compare(records.groupOrder(), i, j));
    int sort = Integer.signum(records.compare(records.sortOrder(), i, j));
    int expected = Integer.signum(a.compareSorted(b));
    // A peer is free to break ties.
    if (group != Integer.signum(a.compareGroups(b)) || (expected != 0 && sort != expected)) {
      throw new IllegalStateException(name + " misorders " + a + " and " + b);
    }
  }
}
