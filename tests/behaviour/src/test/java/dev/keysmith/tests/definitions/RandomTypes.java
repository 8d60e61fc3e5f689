package dev.keysmith.tests.definitions;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes up the types of properties. */
final class RandomTypes {
  /** A property's type, and the annotations that belong to it. */
  record Typed(Shape shape, String annotations) {}

  private static final Map<String, Class<?>> ARRAY_ELEMENTS =
      Map.of(
          "boolean", boolean.class,
          "short", short.class,
          "char", char.class,
          "int", int.class,
          "long", long.class,
          "float", float.class,
          "double", double.class);

  /** The reference types that need no declaration and hold no other reference. */
  static final List<Shape> SIMPLE =
      Stream.<Stream<? extends Shape>>of(
              Leaves.COMPARABLE.stream(),
              Leaves.BYTES.stream(),
              LibraryValues.ALL.stream(),
              Leaves.PRIMITIVES.stream()
                  .filter(element -> ARRAY_ELEMENTS.containsKey(element.source()))
                  .map(
                      element ->
                          Composites.array(element, dice -> ARRAY_ELEMENTS.get(element.source()))))
          .<Shape>flatMap(Function.identity())
          .toList();

  private final Random random;
  private final RandomBeans beans;
  private final Deck<Shape> primitives;
  private final Deck<Shape> simple;
  private final Deck<Shape> comparable;
  private final Deck<Container> containers;

  RandomTypes(Random random, RandomBeans beans) {
    this.random = random;
    this.beans = beans;
    primitives = new Deck<>(Leaves.PRIMITIVES, random);
    simple = new Deck<>(SIMPLE, random);
    comparable = new Deck<>(Leaves.COMPARABLE, random);
    containers = new Deck<>(Container.ALL, random);
  }

  /** {@code depth} bounds the nesting; {@code ordered} keeps foreign Writables out. */
  Typed next(int depth, boolean ordered) {
    int kind = random.nextInt(30);
    if (kind < 5) {
      return new Typed(primitives.deal(), "");
    }
    if (kind == 5) {
      String adapter =
          beans.declareAdapter("Integer", "Long", "-(long) value", "(int) -stored.longValue()");
      return new Typed(
          Composites.wrapper("int", Leaves.INT, Leaves.INT::value, n -> ~(Integer) n),
          "@Via(" + adapter + ".class) ");
    }
    Draft draft = new Draft(ordered, random.nextBoolean());
    Shape shape = draft.reference(depth);
    return new Typed(shape, draft.via + (draft.foldsAString ? "@IgnoreCase " : ""));
  }

  /** One property's type in the making: its annotations reach all the way into it. */
  private final class Draft {
    private final boolean ordered;
    private final boolean ignoresCase;
    private boolean foldsAString;
    private boolean hasAdapter;
    private String via = "";

    Draft(boolean ordered, boolean ignoresCase) {
      this.ordered = ordered;
      this.ignoresCase = ignoresCase;
    }

    Shape reference(int depth) {
      return switch (random.nextInt(depth == 0 ? 10 : 20)) {
        case 0, 1 -> cased(Leaves.STRING);
        case 2 -> Leaves.DECIMAL;
        case 3 -> ordered || random.nextBoolean() ? Leaves.TEXT : Leaves.FOREIGN;
        case 10, 11, 12, 13, 14 -> container(depth - 1);
        case 15 -> Composites.optional(reference(depth - 1));
        case 16 -> array(reference(depth - 1));
        case 17 -> hasAdapter ? container(depth - 1) : adapted(depth - 1);
        case 18, 19 -> beans.next(depth - 1, ordered);
        default -> cased(simple.deal());
      };
    }

    private Shape cased(Shape shape) {
      boolean folds = ignoresCase && shape.source().equals("String");
      foldsAString |= folds;
      return folds ? Leaves.IGNORING_CASE : shape;
    }

    private Shape container(int depth) {
      Container container = containers.deal();
      Shape key =
          container.needsEnum()
              ? Leaves.ENUM
              : container.needsComparable() ? cased(comparable.deal()) : reference(depth);
      return container.isMap()
          ? Composites.map(container, key, reference(depth))
          : Composites.collection(container, key);
    }

    private Shape adapted(int depth) {
      hasAdapter = true;
      Shape stored = reference(depth);
      String box = beans.declareBox(stored.source());
      via =
          "@Via(%s.class) "
              .formatted(
                  beans.declareAdapter(
                      box, stored.source(), "value.content()", "new " + box + "(stored)"));
      return Composites.wrapper(
          box,
          stored,
          dice -> Reflection.construct(dice.load(box), stored.value(dice)),
          value -> Reflection.get(value, "content"));
    }

    /** The element's class is taken from a field of its type, so that javac does the erasing. */
    private Shape array(Shape element) {
      String box = beans.declareBox(element.source());
      return Composites.array(element, dice -> dice.load(box).getRecordComponents()[0].getType());
    }
  }
}
