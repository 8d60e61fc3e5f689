package dev.keysmith.processor.write;

import dev.keysmith.processor.model.Assignment;
import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.Property;
import dev.keysmith.processor.model.StoredType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Finds the warnings that a bean would cause in generated code, where its author cannot mend them.
 */
final class Suppressions {
  private Suppressions() {}

  static List<String> neededBy(Bean bean, Elements elements) {
    List<String> warnings = new ArrayList<>();
    List<Element> used = elementsUsedBy(bean).flatMap(Suppressions::withEnclosingTypes).toList();
    if (used.stream().anyMatch(elements::isDeprecated)) {
      warnings.addAll(List.of("deprecation", "removal"));
    }
    // The public members name types of the runtime and of Hadoop, which the module need not
    // re-export.
    ModuleElement module = elements.getModuleOf(bean.element());
    if (module != null && !module.isUnnamed()) {
      warnings.add("exports");
    }
    return warnings;
  }

  private static Stream<Element> elementsUsedBy(Bean bean) {
    List<Element> used = new ArrayList<>();
    addWithConstructors(bean.element(), used);
    bean.upgrades().forEach(upgrade -> used.addAll(List.of(upgrade.method(), upgrade.former())));
    bean.parts()
        .flatMap(StoredType::flatten)
        .forEach(
            part -> {
              if (part instanceof StoredType.Adapted adapted) {
                addWithConstructors(adapted.adapter(), used);
              } else if (part instanceof StoredType.Foreign foreign) {
                addWithConstructors(foreign.element(), used);
              }
            });
    if (bean instanceof Bean.Concrete concrete) {
      for (Property property : concrete.properties()) {
        used.add(property.source());
        if (property.assignment() instanceof Assignment.Through through) {
          used.add(through.member());
        }
        addTypes(property.javaType(), used);
      }
    }
    return used.stream();
  }

  private static void addWithConstructors(TypeElement type, List<Element> used) {
    used.add(type);
    used.addAll(ElementFilter.constructorsIn(type.getEnclosedElements()));
  }

  private static void addTypes(TypeMirror type, List<Element> used) {
    if (type instanceof ArrayType array) {
      addTypes(array.getComponentType(), used);
    } else if (type instanceof DeclaredType declared) {
      used.add(declared.asElement());
      declared.getTypeArguments().forEach(argument -> addTypes(argument, used));
    }
  }

  private static Stream<Element> withEnclosingTypes(Element element) {
    return element.getEnclosingElement() instanceof TypeElement outer
        ? Stream.concat(Stream.of(element), withEnclosingTypes(outer))
        : Stream.of(element);
  }
}
