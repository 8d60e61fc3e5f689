package dev.keysmith.sort.total;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What the driver's JVM remembers of a sampling job. Tasks find it only if they share that JVM, and
 * with it the mapper's static fields, as in the local runner.
 */
final class FirstPass {
  private static final Map<String, FirstPass> BY_ID = new ConcurrentHashMap<>();

  /** For the number of each map task that ran here, the checksum of its rows. */
  final Map<Integer, Long> checksums = new ConcurrentHashMap<>();

  /** What {@link Ranges} put into the job's credentials. */
  volatile byte @Nullable [] ranges;

  private FirstPass() {}

  static void begin(String id) {
    BY_ID.put(id, new FirstPass());
  }

  static @Nullable FirstPass inThisJvm(String id) {
    return BY_ID.get(id);
  }

  /** Keeps the pass, with its ranges, only if tasks run in this JVM. */
  static void end(String id, byte[] ranges) {
    FirstPass pass = BY_ID.remove(id);
    if (pass != null && !pass.checksums.isEmpty()) {
      pass.ranges = ranges;
      BY_ID.put(id, pass);
    }
  }
}
