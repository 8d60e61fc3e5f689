package dev.keysmith.processor.check;

import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.Ordering;
import dev.keysmith.processor.model.Property;
import dev.keysmith.processor.model.StoredType;
import dev.keysmith.processor.model.UpgradeMethod;
import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Report;
import dev.keysmith.processor.read.BeanReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finds an {@code @Upgrade} that takes a layout which its bean reads already.
 *
 * <p>It takes two nested beans for the same only if they are one class. The runtime has the
 * fingerprints, and finds the remaining cases as the class loads.
 */
final class RepeatedLayouts {
  /** Two that are equal have one layout text. */
  private record Outline(int version, List<?> entries) {}

  private record Entry(
      String name,
      boolean group,
      boolean computed,
      boolean descending,
      boolean nullsMoved,
      Object type) {}

  private final BeanReader reader;

  RepeatedLayouts(BeanReader reader) {
    this.reader = reader;
  }

  void check(Bean bean, Report report) {
    Map<Outline, String> known = new HashMap<>(ownOutlines(bean));
    for (UpgradeMethod upgrade : bean.upgrades()) {
      Map<Outline, String> added = new LinkedHashMap<>();
      addAll(reader.read(upgrade.former()).bean(), added, new HashSet<>());
      added.entrySet().stream()
          .filter(entry -> known.containsKey(entry.getKey()))
          .findFirst()
          .ifPresent(
              repeated ->
                  report.add(
                      upgrade.method(),
                      Message.UPGRADE_REPEATS_LAYOUT,
                      repeated.getValue(),
                      Objects.requireNonNull(known.get(repeated.getKey())),
                      bean.element().getSimpleName()));
      added.forEach(
          (outline, name) -> known.putIfAbsent(outline, name + " through " + upgrade.label()));
    }
  }

  private void addAll(Bean bean, Map<Outline, String> outlines, Set<Object> visited) {
    if (visited.add(bean.element())) {
      ownOutlines(bean).forEach(outlines::putIfAbsent);
      bean.upgrades().forEach(each -> addAll(reader.read(each.former()).bean(), outlines, visited));
    }
  }

  private static Map<Outline, String> ownOutlines(Bean bean) {
    Map<Outline, String> outlines = new LinkedHashMap<>();
    String name = bean.element().getSimpleName().toString();
    if (bean instanceof Bean.Concrete concrete) {
      List<Integer> revisions = concrete.revisions();
      for (int revision : revisions) {
        List<Entry> entries =
            concrete.byPrecedence().stream()
                .filter(property -> property.since() <= revision)
                .map(RepeatedLayouts::entryOf)
                .toList();
        outlines.put(
            new Outline(bean.version(), entries),
            revisions.size() == 1 ? name : "revision " + revision + " of " + name);
      }
    } else if (bean instanceof Bean.OneOf oneOf && !oneOf.subtypes().isEmpty()) {
      outlines.put(new Outline(bean.version(), oneOf.subtypes().subList(0, 1)), name);
    }
    return outlines;
  }

  private static Entry entryOf(Property property) {
    Ordering ordering = property.ordering();
    return new Entry(
        property.name(),
        ordering.role() == Ordering.Role.GROUP,
        property.isComputed(),
        ordering.descending(),
        ordering.nullsMoved(),
        property.type().flatten().map(RepeatedLayouts::asInLayoutText).toList());
  }

  /** Leaves out the type's children, and what the layout text does not tell apart. */
  private static Object asInLayoutText(StoredType type) {
    if (type instanceof StoredType.Container container) {
      return List.of(
          container.type().isMap(), container.type().isSet(), container.type().isLinked());
    }
    if (type instanceof StoredType.Adapted adapted) {
      return adapted.typeName();
    }
    return type instanceof StoredType.Enumeration || !type.children().isEmpty()
        ? type.getClass()
        : type;
  }
}
