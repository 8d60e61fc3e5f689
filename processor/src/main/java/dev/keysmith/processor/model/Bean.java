package dev.keysmith.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** A type with {@code @WritableBean}. */
public sealed interface Bean {
  /** The annotated type. */
  TypeElement element();

  /** The annotation's {@code version}. */
  int version();

  /** The types of its properties, or its subtypes. */
  Stream<StoredType> parts();

  /** Its {@code @Upgrade} methods. */
  List<UpgradeMethod> upgrades();

  /** Its parts and its former beans: all the types that its generated class needs. */
  default Stream<StoredType> partsAndFormers() {
    return Stream.concat(
        parts(), upgrades().stream().map(each -> new StoredType.Nested(each.former())));
  }

  /**
   * A class or Java record.
   *
   * @param properties in declaration order, inherited ones first, computed keys among them
   * @param constructorArguments in the order of the constructor's parameters
   */
  record Concrete(
      TypeElement element,
      int version,
      List<Property> properties,
      List<Argument> constructorArguments,
      List<UpgradeMethod> upgrades)
      implements Bean {
    @Override
    public Stream<StoredType> parts() {
      return properties.stream().map(Property::type);
    }

    /** The properties in the order in which they are compared and stored. */
    public List<Property> byPrecedence() {
      return properties.stream().sorted(Property.PRECEDENCE).toList();
    }

    /** The properties without the computed keys, in declaration order. */
    public List<Property> columns() {
      return properties.stream().filter(property -> !property.isComputed()).toList();
    }

    /** The first revision and those that {@code @Since} names, in ascending order. */
    public List<Integer> revisions() {
      return Stream.concat(
              Stream.of(Property.FIRST_REVISION), properties.stream().map(Property::since))
          .distinct()
          .sorted()
          .toList();
    }

    /** The properties that play a role, in their order of precedence. */
    public List<Property> with(Ordering.Role role) {
      return byPrecedence().stream()
          .filter(property -> property.ordering().role() == role)
          .toList();
    }
  }

  /**
   * A property that the constructor takes.
   *
   * @param widenedTo the parameter's type, if it is not the property's own
   */
  record Argument(String property, Optional<TypeMirror> widenedTo) {}

  /** An interface or abstract class that is any one of the listed beans. */
  record OneOf(
      TypeElement element, int version, List<TypeElement> subtypes, List<UpgradeMethod> upgrades)
      implements Bean {
    @Override
    public Stream<StoredType> parts() {
      return subtypes.stream().map(StoredType.Nested::new);
    }
  }
}
