package dev.keysmith.sort.files;

import org.slf4j.LoggerFactory;

/** Says why a task is left to Hadoop's own code. */
public final class Declined extends Exception {
  private static final long serialVersionUID = 1;

  Declined(String reason) {
    super(reason);
  }

  /** Declines, for this reason, unless the condition holds. */
  public static void unless(boolean condition, String reason) throws Declined {
    if (!condition) {
      throw new Declined(reason);
    }
  }

  /** Logs the one line that says what Hadoop does in place of the sorter, and why. */
  public static void log(String work, Throwable reason) {
    LoggerFactory.getLogger(Declined.class)
        .info(
            "Keysmith's sorter declines, so Hadoop {}: {}",
            work,
            reason instanceof Declined ? reason.getMessage() : reason.toString());
  }
}
