package dev.keysmith.sort.total;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What the driver's JVM remembers of a sampling job. Tasks find it only if they share that JVM, and
 * with it the mapper's static fields, as in the local runner. No event marks the real job's end, so
 * there it is kept for good.
 */
final class FirstPass {
  private static final Map<String, FirstPass> BY_ID = new ConcurrentHashMap<>();

  /** For the number of each map task that ran here, the checksum of its rows. */
  final Map<Integer, Long> checksums = new ConcurrentHashMap<>();

  /** For the id of each real job, the checksums that none of its tasks has matched yet. */
  private final Map<String, List<Long>> unmatched = new HashMap<>();

  /** What {@link StoredRanges} put into the job's credentials. */
  volatile byte @Nullable [] ranges;

  private FirstPass() {}

  static FirstPass begin(String id) {
    FirstPass pass = new FirstPass();
    BY_ID.put(id, pass);
    return pass;
  }

  static @Nullable FirstPass inThisJvm(String id) {
    return BY_ID.get(id);
  }

  /**
   * Pairs a real task with a sampling task. Their numbers may differ, as equal splits swap places.
   */
  synchronized boolean match(String job, long checksum) {
    return unmatched
        .computeIfAbsent(job, unused -> new ArrayList<>(checksums.values()))
        .remove(Long.valueOf(checksum));
  }

  /** Forgets the pass, unless it gave ranges and its tasks ran in this JVM. */
  static void end(String id) {
    BY_ID.computeIfPresent(
        id, (unused, pass) -> pass.ranges == null || pass.checksums.isEmpty() ? null : pass);
  }
}
