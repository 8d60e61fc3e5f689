package dev.keysmith.processor.check;

import dev.keysmith.processor.model.Aggregate;
import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.Ordering;
import dev.keysmith.processor.model.Ordering.Role;
import dev.keysmith.processor.model.Property;
import dev.keysmith.processor.model.StoredType;
import dev.keysmith.processor.model.ValueType;
import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Report;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.type.TypeKind;

/** Checks that a bean with aggregates says what each property holds in a group's one row. */
final class AggregateRules {
  private static final Set<TypeKind> SUMMABLE_PRIMITIVES =
      Set.of(TypeKind.INT, TypeKind.LONG, TypeKind.FLOAT, TypeKind.DOUBLE);
  private static final Set<ValueType> SUMMABLE_VALUES =
      Set.of(
          ValueType.INTEGER,
          ValueType.LONG,
          ValueType.FLOAT,
          ValueType.DOUBLE,
          ValueType.BIG_INTEGER,
          ValueType.BIG_DECIMAL,
          ValueType.DURATION);

  private AggregateRules() {}

  static void check(Bean.Concrete bean, Report report) {
    Optional<Property> first =
        bean.properties().stream().filter(each -> each.aggregate().isPresent()).findFirst();
    if (first.isEmpty()) {
      return;
    }
    if (bean.with(Role.GROUP).isEmpty()) {
      report.add(first.get().element(), Message.AGGREGATE_WITHOUT_GROUP);
      return;
    }
    bean.properties().forEach(property -> check(property, first.get().name(), report));
  }

  private static void check(Property property, String aggregated, Report report) {
    Ordering ordering = property.ordering();
    if (ordering.role() == Role.GROUP) {
      if (property.aggregate().isPresent()) {
        report.add(property.element(), Message.AGGREGATE_IN_GROUP);
      }
    } else if (ordering.role() == Role.SORT || ordering.nullsMoved()) {
      report.add(property.element(), Message.ORDER_BESIDE_AGGREGATE, aggregated);
    } else if (property.aggregate().isEmpty()) {
      report.add(property.element(), Message.AGGREGATE_MISSING, aggregated);
    } else if (property.aggregate().get() == Aggregate.SUM) {
      if (!isSummable(property.type())) {
        report.add(property.element(), Message.NOT_SUMMABLE);
      }
    } else if (property.wasAdded() && property.javaType().getKind().isPrimitive()) {
      report.add(property.element(), Message.EXTREME_OF_ADDED_PRIMITIVE);
    }
  }

  private static boolean isSummable(StoredType type) {
    return (type instanceof StoredType.Primitive primitive
            && SUMMABLE_PRIMITIVES.contains(primitive.kind()))
        || (type instanceof StoredType.Value value && SUMMABLE_VALUES.contains(value.type()))
        // Its error has been reported.
        || type instanceof StoredType.Invalid;
  }
}
