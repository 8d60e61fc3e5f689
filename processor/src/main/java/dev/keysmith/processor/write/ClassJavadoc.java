package dev.keysmith.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.keysmith.processor.model.Aggregate;
import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.Ordering;
import dev.keysmith.processor.model.Ordering.Role;
import dev.keysmith.processor.model.Property;
import dev.keysmith.processor.model.StoredType;
import dev.keysmith.processor.model.UpgradeMethod;
import dev.keysmith.processor.model.WritableNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says in plain words how a generated class sorts, groups and partitions, and what it reads. */
final class ClassJavadoc {
  private static final int WIDTH = 90;
  private static final String ALL = "all the properties";

  private ClassJavadoc() {}

  static CodeBlock of(Bean bean) {
    String order;
    String group = ALL;
    String partition = ALL;
    if (bean instanceof Bean.Concrete concrete) {
      List<Property> groups = concrete.with(Role.GROUP);
      List<Property> partitions =
          concrete.byPrecedence().stream()
              .filter(property -> property.ordering().partitions())
              .toList();
      order =
          concrete.properties().isEmpty()
              ? "nothing, as all are equal"
              : concrete.byPrecedence().stream()
                  .map(ClassJavadoc::sortKey)
                  .collect(Collectors.joining(", then "));
      group = groups.isEmpty() ? ALL : names(groups);
      partition = partitions.isEmpty() ? group : names(partitions);
    } else {
      order =
          ((Bean.OneOf) bean)
              .subtypes().stream()
                  .map(type -> code(type.getSimpleName()))
                  .collect(
                      Collectors.joining(
                          ", then ", "subtype (", "), then in the subtype's own order"));
    }
    return CodeBlock.builder()
        .add(
            "Holds one {@link $T} as a Hadoop key or value.\n\n<ul>\n",
            ClassName.get(bean.element()))
        .add("$L", item("Sorts by " + order + "."))
        .add(
            "$L",
            item("Groups by " + group + ": rows that agree there share a {@code reduce} call."))
        .add("$L", item("Partitions by " + partition + ": rows that agree there share a reducer."))
        .add("$L", aggregates(bean).map(ClassJavadoc::item).orElse(""))
        .add("$L", history(bean).map(ClassJavadoc::item).collect(Collectors.joining()))
        .add("</ul>\n")
        .build();
  }

  private static Optional<String> aggregates(Bean bean) {
    List<String> kept = new ArrayList<>();
    if (bean instanceof Bean.Concrete concrete) {
      for (Property property : concrete.properties()) {
        property.aggregate().ifPresent(each -> kept.add(wordsFor(each) + nameOf(property)));
      }
    }
    return kept.isEmpty()
        ? Optional.empty()
        : Optional.of("Merges each group into one row, with " + String.join(", ", kept) + ".");
  }

  private static String wordsFor(Aggregate aggregate) {
    return switch (aggregate) {
      case SUM -> "the sum of ";
      case MIN -> "the smallest ";
      case MAX -> "the largest ";
    };
  }

  /** Only the bean's own, as a nested bean's may grow without this class being generated anew. */
  private static Stream<String> history(Bean bean) {
    List<String> lines = new ArrayList<>();
    if (bean instanceof Bean.Concrete concrete) {
      List<Integer> revisions = concrete.revisions();
      for (int revision : revisions.subList(0, revisions.size() - 1)) {
        List<Property> later =
            concrete.properties().stream().filter(each -> each.since() > revision).toList();
        lines.add("Reads revision " + revision + ", which lacks " + names(later) + ".");
      }
    }
    for (UpgradeMethod upgrade : bean.upgrades()) {
      lines.add(
          "Reads all that %s reads, through %s."
              .formatted(
                  code(WritableNames.of(upgrade.former()).simpleName()), code(upgrade.label())));
    }
    return lines.stream();
  }

  private static String sortKey(Property property) {
    Ordering ordering = property.ordering();
    List<String> notes = new ArrayList<>();
    if (ordering.descending()) {
      notes.add("descending");
    }
    if (ordering.nullsMoved()) {
      notes.add(ordering.descending() ? "nulls first" : "nulls last");
    }
    if (property.type().flatten().anyMatch(StoredType.IgnoringCase.class::isInstance)) {
      notes.add("ignoring case");
    }
    if (property.type().flatten().anyMatch(StoredType.Foreign.class::isInstance)) {
      notes.add("as its bytes happen to fall");
    }
    return nameOf(property) + (notes.isEmpty() ? "" : " (" + String.join(", ", notes) + ")");
  }

  private static String names(List<Property> properties) {
    return properties.stream().map(ClassJavadoc::nameOf).collect(Collectors.joining(" and "));
  }

  private static String nameOf(Property property) {
    return code(property.name() + (property.isComputed() ? "()" : ""));
  }

  private static String code(CharSequence identifier) {
    return "{@code " + identifier + "}";
  }

  /** JavaPoet does not wrap Javadoc. */
  private static String item(String text) {
    StringBuilder lines = new StringBuilder();
    StringBuilder line = new StringBuilder("  <li>");
    String space = "";
    for (String word : text.split("(?<!\\{@code) ", -1)) {
      if (!space.isEmpty() && line.length() + word.length() > WIDTH) {
        lines.append(line).append('\n');
        line = new StringBuilder("     ");
      }
      line.append(space).append(word);
      space = " ";
    }
    return lines.append(line).append('\n').toString();
  }
}
