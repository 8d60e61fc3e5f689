package dev.keysmith.benchmarks.spark;

import static dev.keysmith.benchmarks.report.Table.label;

import dev.keysmith.benchmarks.rows.Input;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** One race, spelled like {@code top/order/skewed/200p/spilling/1000000}. */
record Scenario(
    Goal goal,
    Shape shape,
    Input input,
    int partitions,
    int rowsPerGroup,
    boolean spilling,
    int rows)
    implements Serializable {
  /** The keys whose rows all have the same columns. */
  private static final List<Shape> SHAPES =
      List.of(Shape.ORDER, Shape.INTS, Shape.URLS, Shape.CHINESE, Shape.TIES, Shape.SENSOR);

  /** Takes the parts in any order. */
  static Scenario parse(String spelling, int cores) {
    List<String> parts = new ArrayList<>(List.of(spelling.split("/", -1)));
    Scenario scenario =
        new Scenario(
            takeChoice(parts, List.of(Goal.values())),
            takeChoice(parts, SHAPES),
            takeChoice(parts, List.of(Input.values())),
            takeNumber(parts, "p", cores),
            takeNumber(parts, "-per-group", 10),
            parts.remove("spilling"),
            takeNumber(parts, "", 2_000_000));
    if (!parts.isEmpty()) {
      throw new IllegalArgumentException(
          "The race " + spelling + " has an unknown or repeated part: " + parts + ". See --help.");
    }
    if (scenario.goal != Goal.SORT && scenario.shape != Shape.ORDER) {
      throw new IllegalArgumentException("Tops and totals are of orders, unlike " + spelling + ".");
    }
    return scenario;
  }

  private static <E extends Enum<E>> E takeChoice(List<String> parts, List<E> choices) {
    return choices.stream()
        .filter(choice -> parts.remove(label(choice)))
        .findFirst()
        .orElse(choices.get(0));
  }

  private static int takeNumber(List<String> parts, String suffix, int usual) {
    for (String part : parts) {
      if (part.matches("[1-9][0-9]{0,8}" + suffix)) {
        parts.remove(part);
        return Integer.parseInt(part.substring(0, part.length() - suffix.length()));
      }
    }
    return usual;
  }

  Scenario withRows(int count) {
    return new Scenario(goal, shape, input, partitions, rowsPerGroup, spilling, count);
  }

  Class<?> beanClass() {
    return shape.sample(1).get(0).getClass();
  }

  int groups() {
    return Math.max(1, rows / rowsPerGroup);
  }
}
