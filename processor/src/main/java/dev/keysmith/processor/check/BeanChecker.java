package dev.keysmith.processor.check;

import dev.keysmith.processor.model.Assignment;
import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.Limits;
import dev.keysmith.processor.model.Ordering.Role;
import dev.keysmith.processor.model.Property;
import dev.keysmith.processor.model.StoredType;
import dev.keysmith.processor.model.UpgradeMethod;
import dev.keysmith.processor.model.WritableNames;
import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Problem;
import dev.keysmith.processor.problem.Report;
import dev.keysmith.processor.read.BeanReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Checks a bean, and its relations to the beans nested in it. */
public final class BeanChecker {
  private final BeanReader reader;
  private final Predicate<TypeElement> hasWritable;

  /** {@code hasWritable} tells whether a bean's class has been generated, or will be. */
  public BeanChecker(BeanReader reader, Predicate<TypeElement> hasWritable) {
    this.reader = reader;
    this.hasWritable = hasWritable;
  }

  /** All the errors of a bean, those in reading it first. */
  public List<Problem> problemsOf(TypeElement type) {
    BeanReader.Reading reading = reader.read(type);
    Report report = new Report();
    checkDepth(type, report);
    if (reading.bean() instanceof Bean.Concrete bean) {
      checkSize(bean, report);
      OrderRules.check(bean, report);
      AggregateRules.check(bean, report);
      bean.properties().forEach(property -> checkProperty(type, property, report));
    } else if (reading.bean() instanceof Bean.OneOf bean) {
      bean.subtypes().forEach(subtype -> checkSubtype(type, subtype, report));
    }
    checkUpgrades(reading.bean(), report);
    return Stream.concat(reading.problems().stream(), report.problems().stream()).toList();
  }

  /** Whether the bean, or one inside it, names a type that a later round may bring. */
  public boolean awaitsType(TypeElement type) {
    return allNeededBy(type).stream()
        .anyMatch(
            part ->
                part instanceof StoredType.Nested nested
                    && reader.read(nested.element()).problems().stream()
                        .anyMatch(problem -> problem.kind() == Message.UNRESOLVED));
  }

  /**
   * Whether the bean's Writable must see the job's configuration: to pass it to a Writable that it
   * holds at any depth, or to refuse a job that would skip its aggregates.
   */
  public boolean needsConfiguration(TypeElement type) {
    return (reader.read(type).bean() instanceof Bean.Concrete bean
            && bean.properties().stream().anyMatch(each -> each.aggregate().isPresent()))
        || allNeededBy(type).stream()
            .anyMatch(part -> part instanceof StoredType.Foreign foreign && foreign.configurable());
  }

  private static void checkSize(Bean.Concrete bean, Report report) {
    if (bean.properties().size() > Limits.PROPERTIES
        || bean.parts().flatMap(StoredType::flatten).count() > Limits.TYPES) {
      report.add(bean.element(), Message.TOO_MANY_PROPERTIES, Limits.PROPERTIES, Limits.TYPES);
    }
  }

  /** Goes down level by level. A bean that was met before is left out, so a cycle ends the walk. */
  private void checkDepth(TypeElement type, Report report) {
    Set<TypeElement> seen = new HashSet<>();
    List<TypeElement> level = List.of(type);
    for (int depth = 0; depth < Limits.BEAN_DEPTH && !level.isEmpty(); depth++) {
      seen.addAll(level);
      level =
          level.stream()
              .flatMap(bean -> reader.read(bean).bean().partsAndFormers())
              .flatMap(StoredType::flatten)
              .flatMap(
                  part ->
                      part instanceof StoredType.Nested nested
                          ? Stream.of(nested.element())
                          : Stream.empty())
              .filter(bean -> !seen.contains(bean))
              .distinct()
              .toList();
    }
    if (!level.isEmpty()) {
      report.add(type, Message.BEAN_TOO_DEEP, Limits.BEAN_DEPTH);
    }
  }

  private void checkProperty(TypeElement owner, Property property, Report report) {
    Element element = property.element();
    for (StoredType part : property.type().flatten().toList()) {
      if (part instanceof StoredType.Nested nested) {
        checkNested(owner, element, nested, report);
      } else if (part instanceof StoredType.Foreign foreign
          && !foreign.constructible()
          && property.assignment() != Assignment.Implicit.IN_PLACE) {
        report.add(
            element, Message.WRITABLE_WITHOUT_CONSTRUCTOR, foreign.element().getSimpleName());
      }
    }
    if (property.wasAdded() && property.assignment() == Assignment.Implicit.IN_PLACE) {
      report.add(element, Message.SINCE_ON_FINAL_WRITABLE);
    }
    if (property.ordering().annotated()) {
      allWithin(property.type()).stream()
          .filter(StoredType.Foreign.class::isInstance)
          .findFirst()
          .ifPresent(
              foreign ->
                  report.add(
                      element,
                      Message.UNORDERED,
                      ((StoredType.Foreign) foreign).element().getSimpleName()));
    }
  }

  private void checkUpgrades(Bean bean, Report report) {
    TypeElement owner = bean.element();
    boolean cyclic = false;
    for (UpgradeMethod upgrade : bean.upgrades()) {
      TypeElement former = upgrade.former();
      if (allNeededBy(former).contains(new StoredType.Nested(owner))) {
        report.add(
            upgrade.method(), Message.UPGRADE_CYCLE, former.getSimpleName(), owner.getSimpleName());
        cyclic = true;
      } else {
        checkNested(owner, upgrade.method(), new StoredType.Nested(former), report);
      }
    }
    if (!cyclic && !bean.upgrades().isEmpty()) {
      new RepeatedLayouts(reader).check(bean, report);
    }
  }

  private void checkSubtype(TypeElement parent, TypeElement subtype, Report report) {
    checkNested(parent, parent, new StoredType.Nested(subtype), report);
    if (reader.read(subtype).bean() instanceof Bean.Concrete bean) {
      bean.with(Role.GROUP)
          .forEach(
              property ->
                  report.add(
                      property.element(), Message.GROUP_BY_ON_SUBTYPE, parent.getSimpleName()));
    }
  }

  private void checkNested(TypeElement owner, Element at, StoredType.Nested nested, Report report) {
    if (allWithin(nested).contains(new StoredType.Nested(owner))) {
      report.add(at, Message.RECURSIVE, nested.element().getSimpleName(), owner.getSimpleName());
    } else if (!hasWritable.test(nested.element())) {
      report.add(
          at,
          Message.BEAN_NOT_GENERATED,
          nested.element().getSimpleName(),
          WritableNames.of(nested.element()).simpleName());
    }
  }

  /** A type and all those inside it, through nested beans. */
  private Set<StoredType> allWithin(StoredType root) {
    return reachable(root, Bean::parts);
  }

  /** The same for a bean, and through former beans too. */
  private Set<StoredType> allNeededBy(TypeElement bean) {
    return reachable(new StoredType.Nested(bean), Bean::partsAndFormers);
  }

  private Set<StoredType> reachable(StoredType root, Function<Bean, Stream<StoredType>> next) {
    Set<StoredType> found = new LinkedHashSet<>();
    Deque<StoredType> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      for (StoredType part : pending.remove().flatten().toList()) {
        if (found.add(part) && part instanceof StoredType.Nested nested) {
          next.apply(reader.read(nested.element()).bean()).forEach(pending::add);
        }
      }
    }
    return found;
  }
}
