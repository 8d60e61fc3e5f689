package dev.keysmith.processor.problem;

import dev.keysmith.processor.model.Members;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** A compile error, and the element to show it on. */
public record Problem(Element element, Message kind, String text) {
  /** Makes one that starts with the element's name, as in {@code Order.price}. */
  public static Problem of(Element element, Message kind, Object... arguments) {
    return new Problem(element, kind, nameOf(element) + ": " + kind.format(arguments));
  }

  /** The error as it is shown on a bean that inherits the element from a class file. */
  public String textOnHeir() {
    return text
        + " If you cannot change that class, do not extend it: copy the fields that you need into the bean.";
  }

  private static String nameOf(Element element) {
    if (element instanceof TypeElement) {
      return element.getSimpleName().toString();
    }
    String member = Members.ownerOf(element).getSimpleName() + "." + element.getSimpleName();
    return element.getKind() == ElementKind.METHOD ? member + "()" : member;
  }
}
