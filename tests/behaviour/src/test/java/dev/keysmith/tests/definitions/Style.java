package dev.keysmith.tests.definitions;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;

/** The ways in which people write a bean. */
enum Style {
  RECORD,
  FINAL_FIELDS,
  /** Visible fields, of which each {@code Text} is final. */
  OPEN_FIELDS,
  /** Private fields, with the annotations on the getters. */
  ACCESSORS,
  /** Visible fields, the first half of them in a superclass. */
  INHERITED;

  boolean hasOnlyFinalFields() {
    return this == RECORD || this == FINAL_FIELDS;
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
    if (this == RECORD) {
      String components =
          properties.stream().map(p -> p.annotations() + p.declaration()).collect(joining(",\n"));
      return "@WritableBean record %s(%s) %s {\n%s}\n"
          .formatted(name, components, supertypes, keys);
    }
    int inherited = this == INHERITED ? properties.size() / 2 : 0;
    return "abstract class %sBase {\n%s}\n"
            .formatted(name, each(properties.subList(0, inherited), this::field))
        + "@WritableBean final class %s extends %sBase %s {\n%s%s%s}\n"
            .formatted(
                name,
                name,
                supertypes,
                each(properties.subList(inherited, properties.size()), this::field),
                this == FINAL_FIELDS ? constructor(name, properties) : "",
                keys);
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
    if (fillsInPlace(property)) {
      return property.annotations() + "final " + declaration + " = new Text(\"stale\");";
    }
    return property.annotations() + (this == FINAL_FIELDS ? "final " : "") + declaration + ";";
  }

  private static String constructor(String name, List<Member> properties) {
    return "%s(%s) {\n%s}\n"
        .formatted(
            name,
            properties.stream().map(Member::declaration).collect(joining(", ")),
            each(properties, property -> "this.%1$s = %1$s;".formatted(property.name())));
  }

  private static String each(List<Member> members, Function<Member, String> line) {
    return members.stream().map(member -> "  " + line.apply(member) + "\n").collect(joining());
  }
}
