package dev.keysmith.processor.read;

import dev.keysmith.GroupBy;
import dev.keysmith.IgnoreCase;
import dev.keysmith.Max;
import dev.keysmith.Min;
import dev.keysmith.Nulls;
import dev.keysmith.PartitionBy;
import dev.keysmith.Since;
import dev.keysmith.SortAsc;
import dev.keysmith.SortDesc;
import dev.keysmith.Sum;
import dev.keysmith.Upgrade;
import dev.keysmith.Via;
import dev.keysmith.WritableBean;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Finds Keysmith's annotations on elements. */
public final class Annotations {
  /** Those that make a method a computed key. */
  static final List<Class<? extends Annotation>> KEYS =
      List.of(GroupBy.class, SortAsc.class, SortDesc.class, PartitionBy.class);

  /** All that go on a property. */
  public static final List<Class<? extends Annotation>> ON_PROPERTIES =
      List.of(
          GroupBy.class,
          SortAsc.class,
          SortDesc.class,
          PartitionBy.class,
          Nulls.class,
          IgnoreCase.class,
          Via.class,
          Since.class,
          Sum.class,
          Min.class,
          Max.class);

  private Annotations() {}

  /** Whether a type has {@code @WritableBean}. */
  public static boolean isBean(Element type) {
    return find(type, WritableBean.class).isPresent();
  }

  /** Whether a member has {@code @Upgrade}. */
  public static boolean isUpgrade(Element member) {
    return find(member, Upgrade.class).isPresent();
  }

  /** The simple name of the first property annotation on an element. */
  public static Optional<String> firstOn(Element element) {
    return ON_PROPERTIES.stream()
        .filter(type -> find(element, type).isPresent())
        .map(Class::getSimpleName)
        .findFirst();
  }

  static Optional<AnnotationMirror> find(Element element, Class<? extends Annotation> type) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (nameOf(mirror).equals(type.getName())) {
        return Optional.of(mirror);
      }
    }
    return Optional.empty();
  }

  static String nameOf(AnnotationMirror mirror) {
    return ((TypeElement) mirror.getAnnotationType().asElement()).getQualifiedName().toString();
  }

  /** An attribute's value, if the source spells it out. */
  static Optional<Object> value(AnnotationMirror mirror, String attribute) {
    return mirror.getElementValues().entrySet().stream()
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(attribute))
        .findFirst()
        .map(entry -> entry.getValue().getValue());
  }
}
