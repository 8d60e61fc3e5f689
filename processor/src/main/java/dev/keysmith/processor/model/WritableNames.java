package dev.keysmith.processor.model;

import com.palantir.javapoet.ClassName;
import dev.keysmith.WritableBean;
import java.lang.reflect.Modifier;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Names generated classes. */
public final class WritableNames {
  /**
   * Identifiers that Java forbids for a class, the members of a Writable that would hide it, and
   * the packages that it would hide.
   */
  private static final Set<String> RESERVED =
      Set.of(
          "var",
          "yield",
          "record",
          "sealed",
          "permits",
          "SortComparator",
          "GroupComparator",
          "LAYOUT",
          "GENERATED_BY",
          "dev",
          "java",
          "javax",
          "org");

  private WritableNames() {}

  /** The class that is generated for a bean. */
  public static ClassName of(TypeElement bean) {
    ClassName name = ClassName.get(bean);
    return ClassName.get(
        name.packageName(),
        chosen(bean)
            .filter(chosen -> isUsable(chosen, bean))
            .orElse(String.join("_", name.simpleNames()) + "Writable"));
  }

  /** The simple name of the layout class that is nested in a bean's Writable. */
  public static String layoutOf(TypeElement bean) {
    return bean.getSimpleName() + "Layout";
  }

  /** The annotation's {@code name}, if no generated class can have it. */
  public static Optional<String> unusable(TypeElement bean) {
    return chosen(bean).filter(chosen -> !isUsable(chosen, bean));
  }

  private static Optional<String> chosen(TypeElement bean) {
    return bean.getAnnotationMirrors().stream()
        .filter(
            mirror -> mirror.getAnnotationType().toString().equals(WritableBean.class.getName()))
        .flatMap(mirror -> mirror.getElementValues().entrySet().stream())
        .filter(attribute -> attribute.getKey().getSimpleName().contentEquals("name"))
        .map(attribute -> attribute.getValue().getValue().toString())
        .filter(name -> !name.isEmpty())
        .findFirst();
  }

  private static boolean isUsable(String name, TypeElement bean) {
    return SourceVersion.isIdentifier(name)
        && !SourceVersion.isKeyword(name)
        && !RESERVED.contains(name)
        && !isInJavaLang(name)
        && !name.equals(layoutOf(bean));
  }

  /** A class named {@code String} would take the place of Java's in every file of its package. */
  private static boolean isInJavaLang(String name) {
    try {
      return Modifier.isPublic(Class.forName("java.lang." + name, false, null).getModifiers());
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }
}
