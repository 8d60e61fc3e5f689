package dev.keysmith.tests.definitions;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** The ways in which people write a bean. */
enum Style {
  RECORD,
  /** A Java record with a second constructor, declared first, that takes them in reverse. */
  RECORD_WITH_DECOY,
  FINAL_FIELDS,
  /** Final fields, and a constructor that takes each list as a {@code List<? extends E>}. */
  WILDCARD_CONSTRUCTOR,
  /** Private fields, each with a method that returns a changed copy. */
  COPYING_SETTERS,
  /** Visible fields, after the computed keys where ranks allow that. */
  KEYS_FIRST,
  /** Visible fields, of which each {@code Text} is final. */
  OPEN_FIELDS,
  /** Private fields, with the annotations on the getters. */
  ACCESSORS,
  /** Visible fields, the first half of them in a concrete superclass. */
  INHERITED;

  boolean hasOnlyFinalFields() {
    return isRecord() || this == FINAL_FIELDS || this == WILDCARD_CONSTRUCTOR;
  }

  private boolean isRecord() {
    return this == RECORD || this == RECORD_WITH_DECOY;
  }

  boolean fillsInPlace(Member property) {
    return this == OPEN_FIELDS && property.shape().source().equals("Text");
  }

  /** {@code supertypes} is empty, or an {@code implements} clause. */
  String declare(String name, String supertypes, ConcreteBean bean) {
    List<Member> properties = bean.properties();
    String keys =
        each(
            bean.members().stream().filter(Member::isComputed).toList(),
            key -> key.annotations() + key.declaration() + "() { return " + key.formula() + "; }");
    if (isRecord()) {
      String components =
          properties.stream().map(p -> p.annotations() + p.declaration()).collect(joining(",\n"));
      return "@WritableBean record %s(%s) %s {\n%s}\n"
          .formatted(
              name, components, supertypes, (this == RECORD ? "" : decoy(name, properties)) + keys);
    }
    int inherited = this == INHERITED ? properties.size() / 2 : 0;
    boolean keysFirst =
        this == KEYS_FIRST
            && bean.members().stream()
                .filter(Member::isComputed)
                .allMatch(
                    key -> key.keying().rank() != null || key.keying().role() == Member.Role.REST);
    return "class %sBase {\n%s}\n"
            .formatted(name, each(properties.subList(0, inherited), this::field))
        + "@WritableBean final class %s extends %sBase %s {\n%s%s%s%s}\n"
            .formatted(
                name,
                name,
                supertypes,
                keysFirst ? keys : "",
                each(properties.subList(inherited, properties.size()), this::field),
                hasOnlyFinalFields()
                    ? constructor(name, properties)
                    : this == COPYING_SETTERS ? copyingSetters(name, properties) : "",
                keysFirst ? "" : keys);
  }

  private String field(Member property) {
    String declaration = property.declaration();
    if (this == ACCESSORS) {
      return ("private %1$s; %2$s%3$s get%4$s() { return %5$s; }"
              + " void set%4$s(%1$s) { this.%5$s = %5$s; }")
          .formatted(
              declaration,
              property.annotations(),
              property.shape().source(),
              property.capitalized(),
              property.name());
    }
    if (this == COPYING_SETTERS) {
      return "%sprivate %s; %s() { return %s; }"
          .formatted(property.annotations(), declaration, declaration, property.name());
    }
    if (fillsInPlace(property)) {
      return property.annotations() + "final " + declaration + " = new Text(\"stale\");";
    }
    return property.annotations() + (hasOnlyFinalFields() ? "final " : "") + declaration + ";";
  }

  private String constructor(String name, List<Member> properties) {
    return "%s(%s) {\n%s}\n"
        .formatted(
            name,
            properties.stream()
                .map(
                    p ->
                        takesWildcard(p)
                            ? p.declaration().replaceFirst("<", "<? extends ")
                            : p.declaration())
                .collect(joining(", ")),
            each(
                properties,
                p ->
                    (takesWildcard(p)
                            ? "this.%1$s = %1$s == null ? null : new ArrayList<>(%1$s);"
                            : "this.%1$s = %1$s;")
                        .formatted(p.name())));
  }

  private boolean takesWildcard(Member property) {
    return this == WILDCARD_CONSTRUCTOR
        && property.shape().source().matches("(List|ArrayList)<.*>");
  }

  /** Only where a primitive at one end makes its signature differ from the canonical one. */
  private static String decoy(String name, List<Member> properties) {
    if (properties.isEmpty()
        || properties.get(0).shape().isPrimitive()
            == properties.get(properties.size() - 1).shape().isPrimitive()) {
      return "";
    }
    List<Member> reversed = new ArrayList<>(properties);
    Collections.reverse(reversed);
    return "%s(%s) { this(%s); throw new AssertionError(); }\n"
        .formatted(
            name,
            reversed.stream().map(Member::declaration).collect(joining(", ")),
            properties.stream().map(Member::name).collect(joining(", ")));
  }

  private static String copyingSetters(String name, List<Member> properties) {
    String copy = each(properties, property -> "copy.%1$s = this.%1$s;".formatted(property.name()));
    return each(
        properties,
        property ->
            "%1$s %2$s(%3$s) { %1$s copy = new %1$s();\n%4$s copy.%2$s = %2$s; return copy; }"
                .formatted(name, property.name(), property.declaration(), copy));
  }

  private static String each(List<Member> members, Function<Member, String> line) {
    return members.stream().map(member -> "  " + line.apply(member) + "\n").collect(joining());
  }
}
