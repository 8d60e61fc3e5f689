package dev.keysmith.layout;

import dev.keysmith.codec.Decoder;
import java.util.Optional;

/** Runs the checks on a bean that has just been decoded, and words their failure. */
final class DecodingChecks {
  /**
   * Set during a check, so that the nested beans that it decodes do not use up their own checks.
   */
  private static final ThreadLocal<Boolean> RUNNING = new ThreadLocal<>();

  private DecodingChecks() {}

  static boolean areRunning() {
    return RUNNING.get() != null;
  }

  /**
   * Throws if the bean's code is seen to alter values.
   *
   * @param start where the bean's body began
   * @param current whether that body has the current layout, so that the bean can be held against
   *     it
   */
  static <T> void require(
      BeanLayout<T> layout, Property[] properties, T bean, Decoder start, boolean current) {
    Optional<String> fault;
    RUNNING.set(true);
    try {
      fault = new RoundTripCheck<>(layout, properties).findFault(bean, start.conf());
      if (!fault.isPresent() && current) {
        fault = InterferenceCheck.findFault(layout, properties, start, bean);
      }
    } finally {
      RUNNING.remove();
    }
    if (fault.isPresent()) {
      throw new IllegalStateException(fault.get() + adviceFor(layout.type));
    }
  }

  private static String adviceFor(Class<?> type) {
    Class<?> parent = type.getSuperclass();
    return parent != null && parent.getName().equals("java.lang.Record")
        ? "Make the canonical constructor, the accessors and any adapter pass values through, and move other work to a static factory method."
        : "Make the constructor, getters and setters pass values through, or remove private and final from the fields and give the bean a constructor without parameters. Any adapter must load what it stored.";
  }
}
