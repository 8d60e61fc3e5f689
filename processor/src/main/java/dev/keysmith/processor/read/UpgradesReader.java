package dev.keysmith.processor.read;

import dev.keysmith.processor.model.UpgradeMethod;
import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Report;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the {@code @Upgrade} methods that a bean itself declares. */
final class UpgradesReader {
  private final Scope scope;
  private final Report report;

  UpgradesReader(Scope scope, Report report) {
    this.scope = scope;
    this.report = report;
  }

  /** They come sorted by their former beans, as a class file need not keep their order. */
  List<UpgradeMethod> read() {
    List<UpgradeMethod> upgrades = new ArrayList<>();
    for (ExecutableElement method : ElementFilter.methodsIn(scope.bean().getEnclosedElements())) {
      if (Annotations.isUpgrade(method)) {
        checkShape(method);
        formerOf(method).ifPresent(former -> upgrades.add(new UpgradeMethod(method, former)));
      }
    }
    upgrades.sort(
        Comparator.comparing((UpgradeMethod each) -> each.former().getQualifiedName().toString())
            .thenComparing(UpgradeMethod::label));
    return List.copyOf(upgrades);
  }

  private void checkShape(ExecutableElement method) {
    Name bean = scope.bean().getSimpleName();
    TypeMirror returned = method.getReturnType();
    if (!method.getModifiers().contains(Modifier.STATIC)) {
      report.add(method, Message.UPGRADE_NOT_STATIC, bean);
    } else if (!scope.canCall(method)) {
      report.add(method, Message.UPGRADE_UNCALLABLE);
    }
    if (returned.getKind() == TypeKind.ERROR) {
      report.add(method, Message.UNRESOLVED, returned);
    } else if (returned.getKind() != TypeKind.DECLARED
        || !scope.is(returned, scope.bean().getQualifiedName().toString())) {
      report.add(method, Message.UPGRADE_RETURNS_OTHER, bean);
    }
  }

  private Optional<TypeElement> formerOf(ExecutableElement method) {
    TypeMirror taken =
        method.getParameters().size() == 1 ? method.getParameters().get(0).asType() : null;
    if (taken != null && taken.getKind() == TypeKind.ERROR) {
      report.add(method, Message.UNRESOLVED, taken);
    } else if (!(taken instanceof DeclaredType declared)
        || !Annotations.isBean(declared.asElement())) {
      report.add(method, Message.UPGRADE_TAKES_NO_BEAN);
    } else if (!scope.canName((TypeElement) declared.asElement())) {
      report.add(method, Message.INVISIBLE_TYPE, declared.asElement().getSimpleName());
    } else {
      return Optional.of((TypeElement) declared.asElement());
    }
    return Optional.empty();
  }
}
