package dev.keysmith.processor.read;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Tells which types can never change, and so can have a getter on the Writable. */
final class Immutability {
  private static final Set<String> VALUES =
      Set.of(
          "java.lang.String",
          "java.lang.Boolean",
          "java.lang.Byte",
          "java.lang.Short",
          "java.lang.Character",
          "java.lang.Integer",
          "java.lang.Long",
          "java.lang.Float",
          "java.lang.Double",
          "java.math.BigDecimal",
          "java.math.BigInteger",
          "java.net.InetAddress",
          "java.net.URI",
          "java.util.Currency",
          "java.util.Locale",
          "java.util.UUID",
          "org.apache.hadoop.fs.Path");

  private final Set<TypeElement> seen = new HashSet<>();
  private final Deque<TypeMirror> pending = new ArrayDeque<>();

  private Immutability() {}

  /** Whether the type and all that it holds are immutable. A loop, as types may nest deeply. */
  static boolean of(TypeMirror type) {
    Immutability walk = new Immutability();
    walk.pending.add(type);
    while (!walk.pending.isEmpty()) {
      if (!walk.visit(walk.pending.remove())) {
        return false;
      }
    }
    return true;
  }

  /** Whether the type itself cannot change. Queues the types that it holds. */
  private boolean visit(TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED) {
      return type.getKind().isPrimitive();
    }
    DeclaredType declared = (DeclaredType) type;
    TypeElement element = (TypeElement) declared.asElement();
    String name = element.getQualifiedName().toString();
    if (name.equals("java.util.Optional")) {
      pending.addAll(declared.getTypeArguments());
      return true;
    }
    if (element.getKind() == ElementKind.ENUM
        || VALUES.contains(name)
        || name.matches("java\\.time\\.\\w+")
        || !seen.add(element)) {
      return true;
    }
    if (Scope.isAbstract(element)) {
      pending.addAll(element.getPermittedSubclasses());
      return !element.getPermittedSubclasses().isEmpty();
    }
    List<TypeElement> classes = Hierarchy.classesOf(element);
    List<? extends Element> fields =
        classes.stream()
            .flatMap(owner -> owner.getEnclosedElements().stream())
            .filter(Hierarchy::isProperty)
            .toList();
    fields.forEach(field -> pending.add(field.asType()));
    return !Hierarchy.isFromJdk(element)
        && classes.stream().noneMatch(Hierarchy::isFromJdk)
        && fields.stream().allMatch(field -> field.getModifiers().contains(Modifier.FINAL));
  }
}
