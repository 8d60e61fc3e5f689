package dev.keysmith.processor.check;

import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Problem;
import dev.keysmith.processor.problem.Report;
import dev.keysmith.processor.read.Annotations;
import dev.keysmith.processor.read.Hierarchy;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Finds annotations that would silently do nothing. */
public final class StrayAnnotations {
  private StrayAnnotations() {}

  /** Checks the members of a type. */
  public static List<Problem> in(TypeElement type) {
    // Any type that can be extended may have a bean below it, in a source that this build lacks.
    boolean used =
        Annotations.isBean(type)
            || !(type.getModifiers().contains(Modifier.FINAL)
                || type.getKind() == ElementKind.RECORD
                || type.getKind() == ElementKind.ENUM);
    Report report = new Report();
    // A Java record component's annotations are on its field and on its accessor.
    Set<String> reported = new HashSet<>();
    for (Element member : type.getEnclosedElements()) {
      if (!member.getKind().isField() && member.getKind() != ElementKind.METHOD) {
        continue;
      }
      // Unlike a property, an upgrade is not inherited.
      if (Annotations.isUpgrade(member) && !Annotations.isBean(type)) {
        report.add(member, Message.UPGRADE_OUTSIDE_BEAN);
      }
      Annotations.firstOn(member)
          .ifPresent(
              annotation -> {
                if (member.getKind().isField() && !Hierarchy.isProperty(member)) {
                  report.add(member, Message.NOT_A_PROPERTY, annotation);
                } else if (!used && reported.add(member.getSimpleName().toString())) {
                  boolean couldBeBean =
                      type.getTypeParameters().isEmpty() && type.getKind() != ElementKind.ENUM;
                  report.add(
                      member,
                      couldBeBean ? Message.NOT_IN_A_BEAN : Message.NEVER_IN_A_BEAN,
                      annotation,
                      type.getSimpleName());
                }
              });
    }
    return report.problems();
  }
}
