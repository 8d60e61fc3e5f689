package dev.keysmith.processor.read;

import dev.keysmith.processor.model.Members;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Recognizes what Lombok has made of a class. It goes by {@code @lombok.Generated} on the members,
 * because {@code @Accessors} and {@code @Getter} are not kept in class files.
 */
public final class Lombok {
  private static final String GENERATED = "lombok.Generated";

  private Lombok() {}

  /**
   * How many rounds Lombok may need to finish a type, if it runs after Keysmith. It adds the
   * methods of a {@code @Delegate} a round later than all others.
   */
  public static int roundsToFinish(TypeElement type) {
    if (!willChange(type)) {
      return 0;
    }
    boolean delegates =
        type.getEnclosedElements().stream()
            .flatMap(member -> member.getAnnotationMirrors().stream())
            .map(Annotations::nameOf)
            .anyMatch(name -> name.startsWith("lombok.") && name.endsWith(".Delegate"));
    return delegates ? 2 : 1;
  }

  /** Whether Lombok may still add or change members of a type. */
  private static boolean willChange(TypeElement type) {
    return Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
        .flatMap(element -> element.getAnnotationMirrors().stream())
        .map(Annotations::nameOf)
        // Generated and NonNull stay in class files, and add no member.
        .anyMatch(
            name ->
                name.startsWith("lombok.")
                    && !name.equals(GENERATED)
                    && !name.equals("lombok.NonNull"));
  }

  static boolean generated(Element member) {
    return member.getAnnotationMirrors().stream()
        .map(Annotations::nameOf)
        .anyMatch(GENERATED::equals);
  }

  /** Whether {@code @Getter(lazy = true)} has turned the field into a cache for its getter. */
  static boolean isLazyCache(Element field) {
    if (!field.getModifiers().contains(Modifier.FINAL) || !isAtomicReference(field.asType())) {
      return false;
    }
    String name = Accessors.nameOf(field);
    return ElementFilter.methodsIn(Members.ownerOf(field).getEnclosedElements()).stream()
        .filter(method -> generated(method) && method.getParameters().isEmpty())
        .filter(method -> !isAtomicReference(method.getReturnType()))
        .anyMatch(
            method ->
                isGetterFor(name, method)
                    || (isGetterFor(LombokPrefixes.withoutPrefix(name), method)
                        && LombokPrefixes.isAccessorOf(field, method)));
  }

  private static boolean isGetterFor(String name, Element method) {
    return Accessors.fold(Accessors.nameOf(method))
        .matches("(get|is)?" + Pattern.quote(Accessors.fold(name)));
  }

  private static boolean isAtomicReference(TypeMirror type) {
    return type instanceof DeclaredType declared
        && declared.asElement().getSimpleName().contentEquals("AtomicReference");
  }
}
