package dev.keysmith.tests.histories;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A property's type in a random history. */
sealed interface Type {
  /** As Java spells it. */
  String source();

  /** The bean that it holds, if any. */
  default Optional<String> bean() {
    return Optional.empty();
  }

  /** What the manual says that {@code @Since} gives older records. */
  default Object absent() {
    return null;
  }

  /** The values are few, so that rows often agree and later properties decide their order. */
  enum Leaf implements Type {
    BOOLEAN("boolean", false, true),
    CHAR("char", '\0', 'a'),
    SHORT("short", (short) 0, (short) -1, (short) 300),
    INT("int", 0, -7, 1, Integer.MAX_VALUE),
    LONG("long", 0L, -1L, 1L << 40),
    DOUBLE("double", 0d, -2.5, 1e9),
    BOX("Integer", null, -1, 0, 10),
    STRING("String", null, "", "a", "ab", "é", "z".repeat(260)),
    DECIMAL("BigDecimal", null, new BigDecimal("1.0"), new BigDecimal("1.00"), BigDecimal.TEN);

    private final String source;

    @SuppressWarnings("ImmutableEnumChecker") // Nothing changes it.
    final List<Object> values;

    Leaf(String source, Object... absentThenOthers) {
      this.source = source;
      values = Arrays.asList(absentThenOthers);
    }

    @Override
    public String source() {
      return source;
    }

    @Override
    public Object absent() {
      return values.get(0);
    }
  }

  /** Another bean, or an interface with subtypes. */
  record Nested(String source) implements Type {
    @Override
    public Optional<String> bean() {
      return Optional.of(source);
    }
  }

  /** A container. The oracle's value for any of them is a list of the elements. */
  record Many(Kind kind, Type element) implements Type {
    @Override
    public String source() {
      return kind.pattern.replace("E", element.source());
    }

    @Override
    public Optional<String> bean() {
      return element.bean();
    }

    @Override
    public Object absent() {
      return kind == Kind.OPTIONAL ? List.of() : null;
    }
  }

  /** The kinds of container. */
  enum Kind {
    LIST("List<E>"),
    ARRAY("E[]"),
    OPTIONAL("Optional<E>"),
    SET("Set<E>"),
    LINKED_SET("LinkedHashSet<E>"),
    MAP_KEYS("Map<E, Boolean>"),
    MAP_VALUES("TreeMap<Integer, E>");

    private final String pattern;

    Kind(String pattern) {
      this.pattern = pattern;
    }

    boolean isDistinct() {
      return this == SET || this == LINKED_SET || this == MAP_KEYS;
    }
  }
}
