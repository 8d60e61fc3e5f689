package dev.keysmith.tests.histories;

/**
 * A property of a random bean.
 *
 * @param id stays the same through every change, and is how the oracle follows a value
 */
record Field(int id, String name, Type type, Role role, int since) {
  /** The id of the property that tells any two beans apart. No change removes or retypes it. */
  static final int SERIAL = 0;

  /** In the order of precedence. */
  enum Role {
    GROUP("@GroupBy "),
    DESCENDING("@SortDesc "),
    REST("");

    final String annotation;

    Role(String annotation) {
      this.annotation = annotation;
    }
  }

  String declaration() {
    return (since > 1 ? "@Since(" + since + ") " : "")
        + role.annotation
        + type.source()
        + " "
        + name;
  }
}
