package dev.keysmith.tests.definitions;

import static dev.keysmith.tests.definitions.Container.elementsOf;

import java.lang.reflect.Array;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The types that hold others. Their orders rest on those of their contents. */
final class Composites {
  private Composites() {}

  static Shape optional(Shape content) {
    return wrapper(
        "Optional<" + content.source() + ">",
        content,
        dice -> Optional.ofNullable(content.valueOrNull(dice)),
        optional -> ((Optional<?>) optional).orElse(null));
  }

  /** A type that sorts as what {@code unwrap} gives. */
  static Shape wrapper(
      String source,
      Shape content,
      Function<Dice, Object> values,
      Function<Object, Object> unwrap) {
    return shape(
        source,
        content.isImmutable(),
        values,
        Comparator.comparing(unwrap, content.order()),
        Comparator.comparing(unwrap, content.ties()));
  }

  /** {@code elementClass} gives the erasure of the element's type. */
  static Shape array(Shape element, Function<Dice, Class<?>> elementClass) {
    return shape(
        element.source() + "[]",
        false,
        dice -> {
          int length = element.isPrimitive() ? Samples.length(dice) : dice.roll(4);
          Object array = Array.newInstance(elementClass.apply(dice), length);
          for (int i = 0; i < length; i++) {
            Array.set(array, i, element.valueOrNull(dice.part()));
          }
          return array;
        },
        elementwise(Container::elementsOf, element.order()),
        elementwise(Container::elementsOf, element.ties()));
  }

  static Shape collection(Container container, Shape element) {
    return container(
        container, element, container.takesNullKeys() ? Shape::valueOrNull : Shape::value);
  }

  static Shape map(Container container, Shape key, Shape value) {
    Function<Object, Object> keyOf = entry -> ((Map.Entry<?, ?>) entry).getKey();
    Function<Object, Object> valueOf = entry -> ((Map.Entry<?, ?>) entry).getValue();
    Shape entry =
        shape(
            key.source() + ", " + value.source(),
            false,
            dice ->
                new AbstractMap.SimpleEntry<>(
                    container.takesNullKeys()
                        ? key.valueOrNull(dice.part())
                        : key.value(dice.part()),
                    container.takesNullValues() ? value.valueOrNull(dice) : value.value(dice)),
            Comparator.comparing(keyOf, key.order()).thenComparing(valueOf, value.order()),
            Comparator.comparing(keyOf, key.ties()).thenComparing(valueOf, value.ties()));
    return container(container, entry, Shape::value);
  }

  private static Shape container(
      Container container, Shape element, BiFunction<Shape, Dice, Object> elementValue) {
    Function<Object, List<Object>> compared =
        container.sortsElements()
            ? value -> elementsOf(value).stream().sorted(element.fullOrder()).toList()
            : Container::elementsOf;
    Comparator<Object> ties = elementwise(compared, element.ties());
    return shape(
        container.name() + "<" + element.source() + ">",
        false,
        dice -> {
          List<Object> elements = new ArrayList<>();
          for (int i = dice.roll(4); i > 0; i--) {
            elements.add(elementValue.apply(element, dice.part()));
          }
          if (container.sortsElements()) {
            Collections.rotate(elements, dice.rollTieBreak(3));
          }
          return container.holding(elements);
        },
        elementwise(compared, element.order()),
        container.keepsInsertionOrder()
            ? ties.thenComparing(elementwise(Container::elementsOf, element.fullOrder()))
            : ties);
  }

  /** Element by element; a prefix comes first. */
  private static Comparator<Object> elementwise(
      Function<Object, List<Object>> elements, Comparator<Object> order) {
    return (a, b) ->
        Arrays.compare(elements.apply(a).toArray(), elements.apply(b).toArray(), order);
  }

  private static Shape shape(
      String source,
      boolean immutable,
      Function<Dice, Object> values,
      Comparator<Object> order,
      Comparator<Object> ties) {
    return new PlainShape(source, immutable, values, order, ties, value -> Optional.empty());
  }
}
