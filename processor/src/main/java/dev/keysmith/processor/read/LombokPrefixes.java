package dev.keysmith.processor.read;

import dev.keysmith.processor.model.Members;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;

/**
 * Tells whether Lombok made {@code getName()} for the field {@code mName}. Class files do not keep
 * {@code @Accessors(prefix = ...)}, so the answer is yes only if nothing else explains the method.
 */
final class LombokPrefixes {
  /** A name's first word and the rest: {@code mName}, {@code m_name} or {@code _name}. */
  private static final Pattern PREFIXED = Pattern.compile("\\p{Ll}*(?:[_$]+|(?=\\p{Lu}))(.+)");

  private static final List<String> VERBS = List.of("", "get", "is", "set", "with");

  /** Lombok makes these for the class as a whole, so none is a getter of {@code cachedHashCode}. */
  private static final Set<String> NOT_ACCESSORS =
      Set.of("hashCode", "toString", "equals", "canEqual", "toBuilder");

  private LombokPrefixes() {}

  /** The name that a prefix of one word would give the field's accessors. */
  static String withoutPrefix(String field) {
    Matcher prefixed = PREFIXED.matcher(field);
    return prefixed.matches() ? prefixed.group(1) : field;
  }

  /** Whether a method, which is named after the field without its prefix, is that field's. */
  static boolean isAccessorOf(Element field, ExecutableElement method) {
    TypeElement owner = Members.ownerOf(field);
    List<String> generatedNames =
        ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
            .filter(other -> Lombok.generated(other) && takesAsMany(other, method))
            .map(Accessors::nameOf)
            .toList();
    return !NOT_ACCESSORS.contains(Accessors.nameOf(method))
        && belongsTo(field, method, Accessors.nameOf(method), generatedNames)
        && !couldBeDelegated(method, owner);
  }

  /** The same for a constructor's parameter. */
  static boolean isParameterOf(Element field, ExecutableElement constructor, Element parameter) {
    List<String> names = constructor.getParameters().stream().map(Accessors::nameOf).toList();
    return belongsTo(field, constructor, Accessors.nameOf(parameter), names);
  }

  /** Transient fields and lazy getters' caches are rivals too, although they are no properties. */
  private static boolean belongsTo(
      Element field, Element member, String name, List<String> generatedNames) {
    TypeElement owner = Members.ownerOf(field);
    return Lombok.generated(member)
        && Members.ownerOf(member).equals(owner)
        && ElementFilter.fieldsIn(owner.getEnclosedElements()).stream()
            .filter(rival -> !isStatic(rival))
            .filter(rival -> couldExplain(rival, name, generatedNames))
            .toList()
            .equals(List.of(field));
  }

  /** {@code mFirstName} explains {@code getName}, unless there is a {@code getFirstName}. */
  private static boolean couldExplain(Element field, String name, List<String> generatedNames) {
    Optional<String> longest =
        endingsOf(Accessors.nameOf(field))
            .filter(ending -> generatedNames.stream().anyMatch(other -> isAfter(other, ending)))
            .findFirst();
    return longest.isPresent() && isAfter(name, longest.get());
  }

  /** What any prefix could leave of a name, longest first. */
  private static Stream<String> endingsOf(String field) {
    return IntStream.range(0, field.length())
        .filter(
            i ->
                i == 0
                    || !Character.isLetter(field.charAt(i - 1))
                    || !Character.isLowerCase(field.charAt(i)))
        .mapToObj(i -> Accessors.fold(field.substring(i)));
  }

  private static boolean isAfter(String name, String ending) {
    String folded = Accessors.fold(name);
    return VERBS.stream().anyMatch(verb -> folded.equals(verb + ending))
        || (ending.startsWith("is") && folded.equals("set" + ending.substring(2)));
  }

  /** {@code @Delegate} copies the methods of a field's or a method's type into the class. */
  private static boolean couldBeDelegated(ExecutableElement method, TypeElement owner) {
    return owner.getEnclosedElements().stream()
        .filter(member -> !isStatic(member))
        .flatMap(LombokPrefixes::delegateTypeOf)
        .flatMap(LombokPrefixes::classOf)
        .filter(type -> !type.equals(owner))
        .flatMap(type -> Hierarchy.mostSpecificFirst(type).stream())
        .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
        .anyMatch(
            other ->
                other.getModifiers().contains(Modifier.PUBLIC)
                    && !isStatic(other)
                    && other.getSimpleName().contentEquals(method.getSimpleName())
                    && takesAsMany(other, method));
  }

  private static Stream<TypeMirror> delegateTypeOf(Element member) {
    if (member instanceof ExecutableElement method) {
      return method.getParameters().isEmpty() && !NOT_ACCESSORS.contains(Accessors.nameOf(method))
          ? Stream.of(method.getReturnType())
          : Stream.of();
    }
    return member.getKind().isField() ? Stream.of(member.asType()) : Stream.of();
  }

  private static Stream<TypeElement> classOf(TypeMirror type) {
    return switch (type.getKind()) {
      case DECLARED -> Stream.of((TypeElement) ((DeclaredType) type).asElement());
      case TYPEVAR -> classOf(((TypeVariable) type).getUpperBound());
      default -> Stream.of();
    };
  }

  private static boolean takesAsMany(ExecutableElement one, ExecutableElement other) {
    return one.getParameters().size() == other.getParameters().size();
  }

  private static boolean isStatic(Element member) {
    return member.getModifiers().contains(Modifier.STATIC);
  }
}
