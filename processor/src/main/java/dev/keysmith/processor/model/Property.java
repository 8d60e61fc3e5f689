package dev.keysmith.processor.model;

import java.util.Comparator;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeMirror;

/**
 * A property or a computed key.
 *
 * @param element its field, or the computed key's method
 * @param source the field or method that gives its value
 * @param javaType its type as a member of the bean
 * @param immutable whether a value of it can never change
 * @param since the revision that added it
 */
public record Property(
    Element element,
    Element source,
    Assignment assignment,
    TypeMirror javaType,
    StoredType type,
    boolean immutable,
    Ordering ordering,
    Optional<Aggregate> aggregate,
    int since) {
  /** The revision of what {@code @Since} does not mark. */
  public static final int FIRST_REVISION = 1;

  /** Calls properties level where declaration order decides, so use it in a stable sort. */
  static final Comparator<Property> PRECEDENCE =
      Comparator.<Property, Ordering.Role>comparing(property -> property.ordering().role())
          .thenComparingInt(property -> property.ordering().rank().orElse(0))
          // A key that only partitions goes last, by name: class files do not keep its place.
          .thenComparing(
              property ->
                  property.isComputed() && property.ordering().role() == Ordering.Role.REST
                      ? property.name()
                      : "");

  /** The name of its field or method. */
  public String name() {
    return element.getSimpleName().toString();
  }

  /** Whether it has {@code @Since}. */
  public boolean wasAdded() {
    return since > FIRST_REVISION;
  }

  /** Whether it is a computed key. */
  public boolean isComputed() {
    return element.getKind() == ElementKind.METHOD;
  }
}
