package dev.keysmith.hadoop.plan;

/**
 * What a plan knows of the ranges of {@code totalOrder()}: how to find them, and what they were
 * made for. The ranges themselves are users' data, and stay out of the configuration.
 */
public final class RangeTicket {
  /** Names the ranges in the job's credentials. */
  public final String id;

  /** The secret with which they are encrypted. */
  public final String secret;

  /** The number of reducers that they were made for. */
  public final int reducers;

  /** The comparators that they were made for, as {@link KeyOrder#toString} gives them. */
  public final String order;

  /** Takes the four fields. */
  public RangeTicket(String id, String secret, int reducers, String order) {
    this.id = id;
    this.secret = secret;
    this.reducers = reducers;
    this.order = order;
  }

  /** Reads what {@link #toString} wrote. */
  public static RangeTicket parse(String text) {
    String[] fields = text.split(" ", 4);
    return new RangeTicket(fields[0], fields[1], Integer.parseInt(fields[2]), fields[3]);
  }

  @Override
  public String toString() {
    return id + " " + secret + " " + reducers + " " + order;
  }
}
