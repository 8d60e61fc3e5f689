package dev.keysmith.codec;

/** A codec's refusal of a value that would not come back as it is. */
public final class UnstorableValue extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  UnstorableValue(String message) {
    super(message);
  }

  /** The same refusal, led by the property that holds the value, as in {@code Order.time}. */
  public UnstorableValue in(String property) {
    UnstorableValue named = new UnstorableValue(property + ": " + getMessage());
    named.setStackTrace(getStackTrace());
    return named;
  }
}
