package dev.keysmith.processor.read;

import dev.keysmith.processor.model.Members;
import java.util.regex.Matcher;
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

  /** A name's first word and the rest: {@code mName}, {@code m_name} or {@code _name}. */
  private static final Pattern PREFIXED = Pattern.compile("\\p{Ll}*(?:[_$]+|(?=\\p{Lu}))(.+)");

  private Lombok() {}

  /** Whether Lombok may still add or change members of a type. */
  public static boolean willChange(TypeElement type) {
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

  /** The name that {@code @Accessors(prefix = ...)} would give the field's accessors. */
  static String withoutPrefix(String field) {
    Matcher prefixed = PREFIXED.matcher(field);
    return prefixed.matches() ? prefixed.group(1) : field;
  }

  /** Whether {@code @Getter(lazy = true)} has turned the field into a cache for its getter. */
  static boolean isLazyCache(Element field) {
    if (!field.getModifiers().contains(Modifier.FINAL) || !isAtomicReference(field.asType())) {
      return false;
    }
    String name = Accessors.nameOf(field);
    Pattern getter =
        Pattern.compile(
            "(get|is)?("
                + Pattern.quote(Accessors.fold(name))
                + "|"
                + Pattern.quote(Accessors.fold(withoutPrefix(name)))
                + ")");
    return ElementFilter.methodsIn(Members.ownerOf(field).getEnclosedElements()).stream()
        .anyMatch(
            method ->
                generated(method)
                    && method.getParameters().isEmpty()
                    && getter.matcher(Accessors.fold(Accessors.nameOf(method))).matches()
                    && !isAtomicReference(method.getReturnType()));
  }

  private static boolean isAtomicReference(TypeMirror type) {
    return type instanceof DeclaredType declared
        && declared.asElement().getSimpleName().contentEquals("AtomicReference");
  }
}
