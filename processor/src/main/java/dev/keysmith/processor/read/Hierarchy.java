package dev.keysmith.processor.read;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Walks a type's supertypes. */
public final class Hierarchy {
  private static final Set<String> STATELESS =
      Set.of("java.lang.Object", "java.lang.Record", "java.lang.Number");

  private Hierarchy() {}

  /** The class and its superclasses, topmost first, without the JDK's that have no state. */
  public static List<TypeElement> classesOf(TypeElement type) {
    List<TypeElement> classes = new ArrayList<>();
    if (!STATELESS.contains(type.getQualifiedName().toString())) {
      resolved(Stream.of(type.getSuperclass()))
          .forEach(parent -> classes.addAll(classesOf(parent)));
      classes.add(type);
    }
    return classes;
  }

  /** The same classes, lowest first, and then their interfaces: an override comes first. */
  static Set<TypeElement> mostSpecificFirst(TypeElement type) {
    Set<TypeElement> all = new LinkedHashSet<>();
    List<TypeElement> classes = classesOf(type);
    for (int i = classes.size() - 1; i >= 0; i--) {
      all.add(classes.get(i));
    }
    List.copyOf(all).forEach(owner -> addInterfaces(owner, all));
    return all;
  }

  private static void addInterfaces(TypeElement type, Set<TypeElement> all) {
    resolved(type.getInterfaces().stream())
        .filter(all::add)
        .forEach(parent -> addInterfaces(parent, all));
  }

  private static Stream<TypeElement> resolved(Stream<? extends TypeMirror> types) {
    return types
        .filter(type -> type.getKind() == TypeKind.DECLARED)
        .map(type -> (TypeElement) ((DeclaredType) type).asElement());
  }

  /** Whether a member is a field that is part of its object's state. */
  public static boolean isProperty(Element member) {
    return member.getKind() == ElementKind.FIELD
        && !member.getModifiers().contains(Modifier.STATIC)
        && !member.getModifiers().contains(Modifier.TRANSIENT)
        && !Lombok.isLazyCache(member);
  }

  /** The instance fields, own and inherited, that are no properties. */
  static List<? extends Element> unstoredFieldsOf(TypeElement type) {
    return classesOf(type).stream()
        .flatMap(owner -> ElementFilter.fieldsIn(owner.getEnclosedElements()).stream())
        .filter(field -> !field.getModifiers().contains(Modifier.STATIC) && !isProperty(field))
        .toList();
  }

  /** Whether it is a library's class, whose fields a subclass cannot take for properties. */
  static boolean isClosed(TypeElement type) {
    return isFromJdk(type)
        || (type.getQualifiedName().toString().matches("org\\.apache\\.hadoop\\.(io|conf)\\.\\w+")
            && type.getEnclosedElements().stream().anyMatch(Hierarchy::isProperty));
  }

  /** Whether it is the JDK's, whose private fields a compiler may hide and a release may change. */
  static boolean isFromJdk(TypeElement type) {
    String name = type.getQualifiedName().toString();
    return name.startsWith("java.") || name.startsWith("javax.");
  }
}
