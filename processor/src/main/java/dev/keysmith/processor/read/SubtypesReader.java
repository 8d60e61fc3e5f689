package dev.keysmith.processor.read;

import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.UpgradeMethod;
import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Report;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads the {@code subtypes} of an interface or abstract class. */
final class SubtypesReader {
  private final Scope scope;
  private final Report report;
  private final Set<TypeElement> listed = new LinkedHashSet<>();

  SubtypesReader(Scope scope, Report report) {
    this.scope = scope;
    this.report = report;
  }

  Bean.OneOf read(int version, List<?> values, List<UpgradeMethod> upgrades) {
    TypeElement parent = scope.bean();
    for (Object value : values) {
      Object type = ((AnnotationValue) value).getValue();
      if (type instanceof TypeMirror mirror && mirror.getKind() != TypeKind.ERROR) {
        add(mirror);
      } else {
        report.add(parent, Message.UNRESOLVED, "named in subtypes");
      }
    }
    requirePermitted(parent);
    return new Bean.OneOf(
        parent, version, listed.stream().filter(Annotations::isBean).toList(), upgrades);
  }

  private void add(TypeMirror type) {
    TypeElement parent = scope.bean();
    if (!(type instanceof DeclaredType declared)
        || !scope.is(type, parent.getQualifiedName().toString())) {
      report.add(parent, Message.NOT_A_SUBTYPE, TypeText.of(type));
      return;
    }
    TypeElement subtype = (TypeElement) declared.asElement();
    if (!listed.add(subtype)) {
      report.add(parent, Message.SUBTYPE_REPEATED, subtype.getSimpleName());
    } else if (!Annotations.isBean(subtype)) {
      report.add(
          parent,
          subtype.getKind() != ElementKind.ENUM
                  && (scope.couldBeBean(subtype) || Scope.isAbstract(subtype))
              ? Message.SUBTYPE_NOT_A_BEAN
              : Message.SUBTYPE_CANNOT_BE_BEAN,
          subtype.getSimpleName());
    }
  }

  /** An abstract type in between need not be listed if the types below it are. */
  private void requirePermitted(TypeElement sealed) {
    for (TypeMirror permitted : sealed.getPermittedSubclasses()) {
      TypeElement subtype = (TypeElement) ((DeclaredType) permitted).asElement();
      if (listed.contains(subtype)) {
        continue;
      }
      if (Scope.isAbstract(subtype)
          && listed.stream()
              .anyMatch(below -> scope.is(below.asType(), subtype.getQualifiedName().toString()))) {
        requirePermitted(subtype);
      } else {
        report.add(scope.bean(), Message.SUBTYPE_MISSING, subtype.getSimpleName());
      }
    }
  }
}
