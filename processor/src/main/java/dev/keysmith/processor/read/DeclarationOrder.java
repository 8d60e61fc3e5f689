package dev.keysmith.processor.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Lists a bean's fields and methods in the order in which they were declared, in any compiler. */
final class DeclarationOrder {
  private DeclarationOrder() {}

  /** Inherited ones come first: those of interfaces, then those of the topmost class. */
  static List<Element> membersOf(TypeElement bean) {
    List<Element> members = new ArrayList<>();
    for (TypeElement owner : Hierarchy.mostSpecificFirst(bean)) {
      if (owner.getKind().isInterface()) {
        members.addAll(ElementFilter.methodsIn(owner.getEnclosedElements()));
      }
    }
    for (TypeElement owner : Hierarchy.classesOf(bean)) {
      if (owner.equals(bean) && owner.getKind() == ElementKind.CLASS) {
        owner.getEnclosedElements().stream()
            .filter(
                member ->
                    member.getKind() == ElementKind.FIELD || member.getKind() == ElementKind.METHOD)
            .forEach(members::add);
      } else if (!Hierarchy.isClosed(owner)) {
        // Only the fields' order can be known: a superclass may come from a class file, and a
        // Java record's fields are not in its source.
        ElementFilter.fieldsIn(owner.getEnclosedElements()).stream()
            .sorted(Comparator.comparingInt(DeclarationOrder::positionInEcj))
            .forEach(members::add);
        members.addAll(ElementFilter.methodsIn(owner.getEnclosedElements()));
      }
    }
    return members;
  }

  /**
   * ecj lists a class file's fields by name, but its bindings keep their positions. Other compilers
   * list them in order, and get 0.
   */
  private static int positionInEcj(Element field) {
    if (!field.getClass().getName().startsWith("org.eclipse.jdt.")) {
      return 0;
    }
    try {
      Object binding = field.getClass().getField("_binding").get(field);
      return binding.getClass().getField("id").getInt(binding);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(
          "This version of ecj does not tell the order of inherited fields. Compile the beans with javac.",
          e);
    }
  }
}
