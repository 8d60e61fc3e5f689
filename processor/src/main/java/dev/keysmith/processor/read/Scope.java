package dev.keysmith.processor.read;

import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * The program as a bean's generated code sees it, from the bean's package.
 *
 * @param isBeingCompiled tells the user's own types; it may choose a message, but never a layout
 */
record Scope(
    TypeElement bean, Elements elements, Types types, Predicate<TypeElement> isBeingCompiled) {
  /** Whether "put {@code @WritableBean} on it" is advice that the user can follow. */
  boolean couldBeBean(TypeElement type) {
    return isBeingCompiled.test(type)
        && type.getTypeParameters().isEmpty()
        && !isAbstract(type)
        && !isInner(type)
        && Hierarchy.classesOf(type).stream().noneMatch(Hierarchy::isClosed);
  }

  boolean canSee(Element element) {
    return element.getModifiers().contains(Modifier.PUBLIC)
        || (!element.getModifiers().contains(Modifier.PRIVATE)
            && elements
                .getPackageOf(element)
                .getQualifiedName()
                .equals(elements.getPackageOf(bean).getQualifiedName()));
  }

  boolean canName(TypeElement type) {
    return canSee(type)
        && (!(type.getEnclosingElement() instanceof TypeElement outer) || canName(outer));
  }

  boolean canCall(ExecutableElement executable) {
    return canSee(executable)
        && executable.getTypeParameters().isEmpty()
        && executable.getThrownTypes().stream()
            .allMatch(
                thrown ->
                    is(thrown, "java.lang.RuntimeException") || is(thrown, "java.lang.Error"));
  }

  /** Whether {@code new Type()} compiles. */
  boolean canConstruct(TypeElement type) {
    return canName(type)
        && !isAbstract(type)
        && !isInner(type)
        && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .anyMatch(constructor -> constructor.getParameters().isEmpty() && canCall(constructor));
  }

  /** Whether a type extends or implements the named one, whatever their type arguments. */
  boolean is(TypeMirror type, String supertype) {
    TypeElement element = elements.getTypeElement(supertype);
    return element != null && types.isSubtype(types.erasure(type), types.erasure(element.asType()));
  }

  /** A field's type or a method's return type, with the superclasses' type variables filled in. */
  TypeMirror typeOf(Element member) {
    TypeMirror type = types.asMemberOf((DeclaredType) bean.asType(), member);
    return type instanceof ExecutableType method ? method.getReturnType() : type;
  }

  List<? extends TypeMirror> parameterTypesOf(ExecutableElement method) {
    return ((ExecutableType) types.asMemberOf((DeclaredType) bean.asType(), method))
        .getParameterTypes();
  }

  static boolean isAbstract(TypeElement type) {
    return type.getKind().isInterface() || type.getModifiers().contains(Modifier.ABSTRACT);
  }

  static boolean isInner(TypeElement type) {
    return type.getNestingKind() != NestingKind.TOP_LEVEL
        && type.getKind() == ElementKind.CLASS
        && !type.getModifiers().contains(Modifier.STATIC);
  }
}
