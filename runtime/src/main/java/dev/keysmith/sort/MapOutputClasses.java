package dev.keysmith.sort;

import java.io.IOException;

/** The check that Hadoop's collector makes of each key and value. Not for users. */
public final class MapOutputClasses {
  private MapOutputClasses() {}

  /** Refuses a key or value, as {@code role} says, that is not of exactly the job's class. */
  public static void require(String role, String writer, Class<?> expected, Object found)
      throws IOException {
    if (found.getClass() != expected) {
      // People search for Hadoop's wording.
      throw new IOException(
          String.format(
              "Type mismatch in %s from %s: expected %s, received %s",
              role, writer, expected.getName(), found.getClass().getName()));
    }
  }
}
