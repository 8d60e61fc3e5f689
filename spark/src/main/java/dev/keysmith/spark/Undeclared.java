package dev.keysmith.spark;

/**
 * Throws checked exceptions as Scala does. Spark acts on an exception's type, to tell the end of a
 * stream, a fetch that it should repeat, or a killed task, so a wrapper would mislead it.
 */
final class Undeclared {
  private Undeclared() {}

  /** Never returns. The return type lets a caller write {@code throw}. */
  @SuppressWarnings("unchecked") // The cast is erased, which is the point.
  static <E extends Exception> RuntimeException rethrow(Exception e) throws E {
    throw (E) e;
  }
}
