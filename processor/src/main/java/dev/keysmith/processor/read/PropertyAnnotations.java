package dev.keysmith.processor.read;

import dev.keysmith.GroupBy;
import dev.keysmith.Max;
import dev.keysmith.Min;
import dev.keysmith.Nulls;
import dev.keysmith.PartitionBy;
import dev.keysmith.Since;
import dev.keysmith.SortAsc;
import dev.keysmith.SortDesc;
import dev.keysmith.Sum;
import dev.keysmith.processor.model.Aggregate;
import dev.keysmith.processor.model.Ordering;
import dev.keysmith.processor.model.Ordering.Role;
import dev.keysmith.processor.model.Property;
import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Report;
import java.lang.annotation.Annotation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;

/** The annotations of one property, gathered from its field and its getters. */
final class PropertyAnnotations {
  private final Element property;
  private final Report report;
  private final Map<Class<? extends Annotation>, AnnotationMirror> found = new HashMap<>();

  PropertyAnnotations(Element property, List<? extends Element> carriers, Report report) {
    this.property = property;
    this.report = report;
    for (Class<? extends Annotation> type : Annotations.ON_PROPERTIES) {
      List<AnnotationMirror> mirrors =
          carriers.stream().flatMap(carrier -> Annotations.find(carrier, type).stream()).toList();
      if (!mirrors.isEmpty()) {
        found.put(type, mirrors.get(0));
      }
      if (mirrors.stream()
              .map(
                  mirror ->
                      List.of(Annotations.value(mirror, "value"), Annotations.value(mirror, "rank"))
                          .toString())
              .distinct()
              .count()
          > 1) {
        report.add(property, Message.ANNOTATIONS_DISAGREE, type.getSimpleName());
      }
    }
  }

  boolean has(Class<? extends Annotation> type) {
    return found.containsKey(type);
  }

  boolean makesKey() {
    return Annotations.KEYS.stream().anyMatch(this::has);
  }

  Optional<Object> value(Class<? extends Annotation> type, String attribute) {
    return Optional.ofNullable(found.get(type))
        .flatMap(mirror -> Annotations.value(mirror, attribute));
  }

  boolean hasAggregate() {
    return has(Sum.class) || has(Min.class) || has(Max.class);
  }

  Optional<Aggregate> aggregate() {
    if (Stream.of(Sum.class, Min.class, Max.class).filter(this::has).count() > 1) {
      report.add(property, Message.SEVERAL_AGGREGATES);
    }
    return hasAggregate()
        ? Optional.of(
            has(Sum.class) ? Aggregate.SUM : has(Min.class) ? Aggregate.MIN : Aggregate.MAX)
        : Optional.empty();
  }

  int since() {
    if (!(value(Since.class, "value").orElse(null) instanceof Integer revision)) {
      return Property.FIRST_REVISION;
    }
    if (revision <= Property.FIRST_REVISION) {
      report.add(property, Message.SINCE_TOO_LOW, revision);
    }
    return Math.max(revision, Property.FIRST_REVISION);
  }

  Ordering ordering() {
    boolean descending = has(SortDesc.class);
    if (descending && has(SortAsc.class)) {
      report.add(property, Message.BOTH_DIRECTIONS);
    }
    Role role =
        has(GroupBy.class) ? Role.GROUP : descending || has(SortAsc.class) ? Role.SORT : Role.REST;
    OptionalInt sortRank = rank(descending ? SortDesc.class : SortAsc.class);
    OptionalInt rank = role == Role.GROUP ? rank(GroupBy.class) : sortRank;
    if (sortRank.isPresent() && !sortRank.equals(rank)) {
      report.add(property, Message.RANK_BESIDE_GROUP_BY);
    }
    Nulls.Position moved = descending ? Nulls.Position.FIRST : Nulls.Position.LAST;
    boolean nullsMoved =
        value(Nulls.class, "value")
            .filter(
                value ->
                    value instanceof Element constant
                        && constant.getSimpleName().contentEquals(moved.name()))
            .isPresent();
    return new Ordering(
        role,
        rank,
        descending,
        nullsMoved,
        has(PartitionBy.class),
        makesKey() || has(Nulls.class) || has(Min.class) || has(Max.class));
  }

  private OptionalInt rank(Class<? extends Annotation> type) {
    return value(type, "rank").orElse(null) instanceof Integer rank
        ? OptionalInt.of(rank)
        : OptionalInt.empty();
  }
}
