package dev.keysmith.processor.check;

import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.Members;
import dev.keysmith.processor.model.Ordering.Role;
import dev.keysmith.processor.model.Property;
import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Report;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Checks that a bean's annotations give one order, and never split a group. */
final class OrderRules {
  private OrderRules() {}

  static void check(Bean.Concrete bean, Report report) {
    checkRanks(bean, bean.with(Role.GROUP), "group", report);
    checkRanks(bean, bean.with(Role.SORT), "sort", report);
    if (!bean.with(Role.GROUP).isEmpty()) {
      for (Property property : bean.properties()) {
        if (property.ordering().partitions() && property.ordering().role() != Role.GROUP) {
          report.add(property.element(), Message.PARTITION_OUTSIDE_GROUP);
        }
      }
    }
  }

  private static void checkRanks(Bean bean, List<Property> properties, String role, Report report) {
    Optional<Property> ranked =
        properties.stream().filter(property -> property.ordering().rank().isPresent()).findFirst();
    Map<Integer, Property> byRank = new HashMap<>();
    for (Property property : properties) {
      if (property.ordering().rank().isPresent()) {
        int rank = property.ordering().rank().getAsInt();
        Property other = byRank.putIfAbsent(rank, property);
        if (other != null) {
          report.add(property.element(), Message.RANK_REPEATED, role, other.name(), rank);
        }
      } else if (ranked.isPresent()) {
        report.add(property.element(), Message.RANK_MISSING, role, ranked.get().name());
      } else if (properties.size() > 1
          && property.isComputed()
          && !Members.ownerOf(property.element()).equals(bean.element())) {
        // A class file keeps fields and methods apart, so the order would depend on the build.
        report.add(property.element(), Message.RANK_NEEDED, role, ranksOf(properties));
      } else if (property.isComputed() && standsBeforeAField(property, properties)) {
        // Read from a class file, as in an incremental build, it would come after the field.
        report.add(property.element(), Message.KEY_BEFORE_FIELD, role, ranksOf(properties));
      }
    }
  }

  private static boolean standsBeforeAField(Property key, List<Property> properties) {
    return properties.subList(properties.indexOf(key), properties.size()).stream()
        .anyMatch(later -> !later.isComputed());
  }

  /** The ranks that keep the present order, and so the layout: {@code total 1, time 2}. */
  private static String ranksOf(List<Property> properties) {
    return IntStream.range(0, properties.size())
        .mapToObj(i -> properties.get(i).name() + " " + (i + 1))
        .collect(Collectors.joining(", "));
  }
}
