package dev.keysmith.tests.histories;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A Java record at one moment of its history.
 *
 * @param keySince the revision that added its computed key, or 0 if it has none
 * @param former the state that its {@code @Upgrade} method takes, or null
 */
record BeanState(String name, int version, List<Field> fields, int keySince, BeanState former) {
  Optional<Field> field(int id) {
    return fields.stream().filter(field -> field.id() == id).findFirst();
  }

  int revision() {
    return Math.max(keySince, fields.stream().mapToInt(Field::since).max().orElseThrow());
  }

  /** Equal for two states that the manual says have one layout. */
  String outline() {
    return fields.stream()
        .sorted(Comparator.comparing(Field::role))
        .map(field -> field.role() + field.name() + field.type().source())
        .collect(joining(";", version + ":", ":" + (keySince > 0)));
  }

  /** The record under this name, followed by its former copies. */
  String source(String className, String supertype) {
    String key =
        keySince == 0
            ? ""
            : "  %s@SortAsc int bucket() { return %s %% 3; }\n"
                .formatted(
                    keySince > 1 ? "@Since(" + keySince + ") " : "",
                    field(Field.SERIAL).orElseThrow().name());
    String copy = className + "Old";
    String upgrade =
        former == null
            ? ""
            : "  @Upgrade static %1$s from(%2$s old) { return new %1$s(%3$s); }\n"
                .formatted(
                    className, copy, fields.stream().map(this::fromOld).collect(joining(", ")));
    return "@WritableBean(version = %d)\nrecord %s(%s)%s {\n%s%s}\n%s"
        .formatted(
            version,
            className,
            fields.stream().map(Field::declaration).collect(joining(", ")),
            supertype,
            key,
            upgrade,
            former == null ? "" : former.source(copy, ""));
  }

  private String fromOld(Field field) {
    if (field.since() > 1) {
      return absentValue(field.type());
    }
    Field old = former.field(field.id()).orElseThrow();
    String value = "old." + old.name() + "()";
    return old.type().equals(field.type()) ? value : "\"was \" + " + value;
  }

  /** For what was added after the upgrade was written. */
  private static String absentValue(Type type) {
    if (type.absent() == null || type == Type.Leaf.BOOLEAN || type == Type.Leaf.INT) {
      return String.valueOf(type.absent());
    }
    return type instanceof Type.Leaf ? "(" + type.source() + ") 0" : "Optional.empty()";
  }
}
