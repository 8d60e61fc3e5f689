package dev.keysmith.processor.read;

import dev.keysmith.WritableBean;
import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.UpgradeMethod;
import dev.keysmith.processor.model.WritableNames;
import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Problem;
import dev.keysmith.processor.problem.Report;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Reads beans, each once. Make a new reader for each round, as elements do not outlive theirs. */
public final class BeanReader {
  /** A bean, as far as it could be read, and what stood in the way. */
  public record Reading(Bean bean, List<Problem> problems) {}

  private final Elements elements;
  private final Types types;
  private final Predicate<TypeElement> isBeingCompiled;
  private final Map<TypeElement, Reading> readings = new HashMap<>();

  /** Takes the compiler's utilities, and a test for the types of this compilation. */
  public BeanReader(Elements elements, Types types, Predicate<TypeElement> isBeingCompiled) {
    this.isBeingCompiled = isBeingCompiled;
    this.elements = elements;
    this.types = types;
  }

  /** Reads a type with {@code @WritableBean}, but not the beans nested in it. */
  public Reading read(TypeElement type) {
    return readings.computeIfAbsent(
        type,
        unused -> {
          Report report = new Report();
          Bean bean = read(new Scope(type, elements, types, isBeingCompiled), report);
          return new Reading(bean, report.problems());
        });
  }

  private Bean read(Scope scope, Report report) {
    TypeElement type = scope.bean();
    AnnotationMirror annotation = Annotations.find(type, WritableBean.class).orElseThrow();
    int version =
        Annotations.value(annotation, "version").orElse(null) instanceof Integer given ? given : 1;
    List<?> subtypes =
        Annotations.value(annotation, "subtypes").orElse(null) instanceof List<?> given
            ? given
            : List.of();
    if (type.getKind() == ElementKind.ENUM || type.getKind() == ElementKind.ANNOTATION_TYPE) {
      report.add(type, Message.NOT_A_CLASS);
      return new Bean.OneOf(type, version, List.of(), List.of());
    }
    checkDeclaration(scope, report);
    List<UpgradeMethod> upgrades = new UpgradesReader(scope, report).read();
    if (!Scope.isAbstract(type)) {
      if (!subtypes.isEmpty()) {
        report.add(type, Message.SUBTYPES_ON_CONCRETE);
      }
      return new ConcreteBeanReader(scope, report).read(version, upgrades);
    }
    if (subtypes.isEmpty()) {
      report.add(type, Message.ABSTRACT_BEAN);
      return new Bean.OneOf(type, version, List.of(), upgrades);
    }
    return new SubtypesReader(scope, report).read(version, subtypes, upgrades);
  }

  private static void checkDeclaration(Scope scope, Report report) {
    TypeElement type = scope.bean();
    if (!scope.canName(type)) {
      report.add(type, Message.PRIVATE_BEAN);
    }
    WritableNames.unusable(type)
        .ifPresent(name -> report.add(type, Message.BAD_NAME, name, type.getSimpleName()));
    if (Scope.isInner(type) && !Scope.isAbstract(type)) {
      report.add(type, Message.INNER_BEAN);
    }
    if (!type.getTypeParameters().isEmpty()) {
      report.add(type, Message.GENERIC_BEAN, type.getTypeParameters().get(0).getSimpleName());
    }
    Hierarchy.classesOf(type).stream()
        .filter(parent -> !parent.equals(type) && Hierarchy.isClosed(parent))
        .reduce((upper, lower) -> lower)
        .ifPresent(parent -> report.add(type, Message.LIBRARY_SUPERCLASS, parent.getSimpleName()));
    // A supertype that is still to be generated may bring properties or annotations.
    Hierarchy.mostSpecificFirst(type).stream()
        .flatMap(
            owner ->
                Stream.concat(Stream.of(owner.getSuperclass()), owner.getInterfaces().stream()))
        .filter(parent -> parent.getKind() == TypeKind.ERROR)
        .forEach(parent -> report.add(type, Message.UNRESOLVED, parent));
  }
}
