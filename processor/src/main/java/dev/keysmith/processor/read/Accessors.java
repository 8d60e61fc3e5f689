package dev.keysmith.processor.read;

import dev.keysmith.processor.model.Assignment;
import dev.keysmith.processor.model.Assignment.Result;
import dev.keysmith.processor.model.Members;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds the getters and setters of a bean's fields, by name in any letter case and by type. */
final class Accessors {
  private final Scope scope;
  private final Spellings getters;
  private final Spellings setters;
  private final Map<String, List<ExecutableElement>> methodsByFoldedName = new HashMap<>();

  Accessors(Scope scope, List<? extends Element> fields) {
    this.scope = scope;
    List<String> fieldNames = fields.stream().map(Accessors::nameOf).toList();
    getters = new Spellings(fieldNames, this::getterNames);
    setters = new Spellings(fieldNames, Accessors::setterNames);
    for (Element other : Hierarchy.unstoredFieldsOf(scope.bean())) {
      getters.reserveFor(nameOf(other));
      setters.reserveFor(nameOf(other));
    }
    for (TypeElement owner : Hierarchy.mostSpecificFirst(scope.bean())) {
      for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
        if (!method.getModifiers().contains(Modifier.STATIC)) {
          methodsByFoldedName
              .computeIfAbsent(fold(nameOf(method)), name -> new ArrayList<>())
              .add(method);
        }
      }
    }
  }

  /** A field's getters and the methods that they override, best first, whether visible or not. */
  List<ExecutableElement> gettersOf(Element field) {
    return named(field, getters)
        .filter(
            method -> method.getParameters().isEmpty() && hasTypeOf(field, scope.typeOf(method)))
        .toList();
  }

  Optional<Assignment.Through> setterOf(Element field) {
    return named(field, setters)
        .filter(method -> method.getParameters().size() == 1 && canServe(field, method))
        .filter(method -> hasTypeOf(field, scope.parameterTypesOf(method).get(0)))
        .map(method -> new Assignment.Through(method, resultOf(method), isUncertain(field, method)))
        .min(Comparator.comparing(Assignment.Through::uncertain));
  }

  /** Whether a method that is named like a setter may well do something else. */
  private boolean isUncertain(Element field, ExecutableElement method) {
    boolean saysSet =
        !fold(nameOf(method)).equals(fold(nameOf(field))) && fold(nameOf(method)).startsWith("set");
    // setup(int) is a word of its own, while setxCoord is JavaBeans' setter of xCoord.
    if (saysSet && nameOf(method).matches("set\\p{Ll}(?!\\p{Lu}).*")) {
      return true;
    }
    TypeMirror returned = scope.typeOf(method);
    if (returned.getKind() == TypeKind.VOID || resultOf(method) != Result.UNRELATED) {
      return false;
    }
    // long total(long extra) may compute something, and Optional<Bean> setX(int) may wrap a copy.
    return !saysSet || !(returned.getKind().isPrimitive() || hasTypeOf(field, returned));
  }

  private Result resultOf(ExecutableElement setter) {
    TypeMirror returned = scope.typeOf(setter);
    if (returned.getKind() != TypeKind.DECLARED) {
      return Result.UNRELATED;
    }
    TypeMirror bean = scope.bean().asType();
    TypeMirror erased = scope.types().erasure(returned);
    if (scope.types().isSubtype(erased, bean)) {
      return Result.BEAN;
    }
    // A setter that returns the property's own type gives back its former value.
    boolean former = scope.types().isSameType(returned, scope.parameterTypesOf(setter).get(0));
    return !former && scope.types().isSubtype(bean, erased) ? Result.SUPERTYPE : Result.UNRELATED;
  }

  /**
   * The setter of a boolean {@code isOpen} is {@code setOpen}, by JavaBeans' rules and Lombok's.
   */
  private static List<String> setterNames(String field) {
    return List.of(
        "set" + capitalize(field),
        field.matches("is\\P{Ll}.*") ? "set" + field.substring(2) : field,
        field);
  }

  /** Whether generated code can call a method, and the method can reach the field. */
  boolean canServe(Element field, ExecutableElement method) {
    return scope.canCall(method)
        && scope.is(
            Members.ownerOf(method).asType(), Members.ownerOf(field).getQualifiedName().toString());
  }

  /** A method that is named like a field's getter, but returns another type. */
  Optional<ExecutableElement> mistypedGetterOf(Element field) {
    return named(field, getters)
        .filter(
            method -> method.getParameters().isEmpty() && !hasTypeOf(field, scope.typeOf(method)))
        .findFirst();
  }

  /** A Java record is read by its accessor, even if it has a {@code getX()} too. */
  private List<String> getterNames(String field) {
    return scope.bean().getKind() == ElementKind.RECORD
        ? List.of(field, "get" + capitalize(field))
        : List.of("get" + capitalize(field), "is" + capitalize(field), field);
  }

  /** The declarations of a method without parameters, the most specific first. */
  List<ExecutableElement> declarationsOf(ExecutableElement method) {
    return methodsByFoldedName.getOrDefault(fold(nameOf(method)), List.of()).stream()
        .filter(
            other ->
                other.getSimpleName().equals(method.getSimpleName())
                    && other.getParameters().isEmpty())
        .toList();
  }

  /** The methods that are named after a field, best first. */
  private Stream<ExecutableElement> named(Element field, Spellings spellings) {
    String name = nameOf(field);
    return Stream.of(
            methodsLike(spellings.of(name))
                .filter(method -> spellings.isExact(nameOf(method), name)),
            methodsLike(spellings.of(name))
                .filter(method -> spellings.isLoose(nameOf(method), name)),
            methodsLike(spellings.of(LombokPrefixes.withoutPrefix(name)))
                .filter(
                    method ->
                        spellings.isUnprefixed(nameOf(method), name)
                            && LombokPrefixes.isAccessorOf(field, method)))
        .flatMap(Function.identity());
  }

  private Stream<ExecutableElement> methodsLike(List<String> names) {
    return names.stream()
        .map(Accessors::fold)
        .distinct()
        .flatMap(name -> methodsByFoldedName.getOrDefault(name, List.of()).stream());
  }

  private boolean hasTypeOf(Element field, TypeMirror type) {
    return scope.types().isSameType(scope.typeOf(field), type);
  }

  static String nameOf(Element element) {
    return element.getSimpleName().toString();
  }

  static String capitalize(String name) {
    return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
  }

  /** Drops case and underscores, so that {@code user_id} meets {@code getUserId}. */
  static String fold(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "");
  }
}
