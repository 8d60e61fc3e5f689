package dev.keysmith.example.table;

import static dev.keysmith.example.text.BadRow.excerpt;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A row that names at least two columns. A row is never taken for a header just because it is not
 * data, for neither is a bad row.
 *
 * @param names of the fields
 * @param positions the field of each column
 * @param problem why it does not say where each column is, if it does not
 */
record Header(
    Row row,
    Separator separator,
    List<String> names,
    List<Integer> positions,
    @Nullable String problem) {
  private static final int ABSENT = -1;

  /** Between spaces, {@code Order ID Product ID Unit Price} is still three names. */
  private static final Pattern GAP_INSIDE_A_NAME =
      Pattern.compile("(?im)\n(?=(?:id|n[or]\\.?|number|#|[(\\[].*)$)|(?<=^unit)\n");

  /** Returns null if the row is no header. */
  static @Nullable Header of(
      Row row, Separator separator, List<Column> columns, List<String> chosenNames) {
    List<String> names = row.fields().subList(0, row.filledWidth());
    if (separator.isSpace() && chosenNames.isEmpty()) {
      names = GAP_INSIDE_A_NAME.matcher(String.join("\n", names)).replaceAll(" ").lines().toList();
    }
    List<Integer> positions = new ArrayList<>();
    String problem = null;
    List<String> plainNames = names.stream().map(Column::plain).toList();
    for (Column column : columns) {
      List<Integer> found =
          chosenNames.isEmpty()
              ? surestFields(column, columns, plainNames)
              : fieldsNamed(chosenNames.get(positions.size()), names);
      positions.add(found.isEmpty() ? ABSENT : found.get(0));
      if (found.isEmpty()) {
        problem = "it has no column for the " + column;
      } else if (found.size() > 1) {
        problem =
            "both \"%s\" and \"%s\" could be the %s"
                .formatted(
                    excerpt(names.get(found.get(0))), excerpt(names.get(found.get(1))), column);
      }
    }
    if (chosenNames.isEmpty() && isInUsualOrder(positions, names)) {
      return new Header(
          row, separator, names, IntStream.range(0, columns.size()).boxed().toList(), null);
    }
    return positions.stream().filter(field -> field != ABSENT).distinct().count() < 2
        ? null
        : new Header(row, separator, names, positions, problem);
  }

  private static List<Integer> fieldsNamed(String name, List<String> names) {
    return IntStream.range(0, names.size())
        .filter(i -> names.get(i).equalsIgnoreCase(name))
        .boxed()
        .toList();
  }

  private static List<Integer> surestFields(
      Column column, List<Column> columns, List<String> plainNames) {
    List<Integer> surest = new ArrayList<>();
    int least = Column.UNKNOWN - 1;
    for (int field = 0; field < plainNames.size(); field++) {
      String name = plainNames.get(field);
      int doubt = column.doubt(name);
      // "id" and "product name" each fit two columns, and go to the one that they fit better.
      if (doubt <= least && columns.stream().noneMatch(other -> other.doubt(name) < doubt)) {
        if (doubt < least) {
          surest.clear();
        }
        least = doubt;
        surest.add(field);
      }
    }
    return surest;
  }

  /** Where the last column is named and none has moved, the others may be called any word. */
  private static boolean isInUsualOrder(List<Integer> positions, List<String> names) {
    int last = positions.size() - 1;
    return names.size() == positions.size()
        && positions.get(last) == last
        && IntStream.range(0, last)
            .allMatch(
                i ->
                    positions.get(i) == i
                        || (positions.get(i) == ABSENT && names.get(i).matches("\\D+")));
  }
}
