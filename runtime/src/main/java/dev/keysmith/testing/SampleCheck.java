package dev.keysmith.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Refuses a sample on which a wrong key would pass. It reads properties from the generated {@code
 * toString}, which prints each as a tab-separated column.
 */
final class SampleCheck {
  private static final String TOO_SMALL = "The sample is too small to show a difference. ";

  private final List<SampleRow> rows;

  /** 1 where the first column is a subtype's name, else 0. */
  private final int firstColumn;

  /** The columns that are to vary. */
  private final List<Integer> columns;

  private SampleCheck(List<SampleRow> rows, Class<?> beanType, Set<Integer> derivedProperties) {
    this.rows = rows;
    firstColumn = rows.get(0).beanClass == beanType ? 0 : 1;
    columns =
        IntStream.range(firstColumn, cells(rows.get(0)).size())
            .filter(column -> !derivedProperties.contains(column - firstColumn + 1))
            .boxed()
            .collect(Collectors.toList());
  }

  /** The rows are in sorted order. */
  static void requireTelling(
      List<SampleRow> rows, Class<?> beanType, Set<Integer> derivedProperties) {
    if (rows.stream().map(row -> row.printed).distinct().limit(2).count() < 2) {
      throw new AssertionError(TOO_SMALL + "It needs at least two different keys.");
    }
    for (List<SampleRow> ofOneClass : SampleRow.split(rows, row -> row.beanClass)) {
      new SampleCheck(ofOneClass, beanType, derivedProperties).requireTelling();
    }
  }

  private void requireTelling() {
    for (int column : columns) {
      if (!variesAlone(column)) {
        int position = column - firstColumn + 1;
        throw new AssertionError(
            String.format(
                "%sNo two keys differ only in property %d of %s, which is \"%s\" below. Add this row"
                    + " again with another value there. If the other properties decide it, call"
                    + " derivedProperty(%2$d).\n  %s",
                TOO_SMALL,
                position,
                rows.get(0).beanClass.getSimpleName(),
                cells(rows.get(0)).get(column),
                rows.get(0)));
      }
    }
    if (columns.size() > 1 && columns.stream().noneMatch(this::recurs)) {
      throw new AssertionError(
          TOO_SMALL
              + "No property returns to an earlier value as the rows are sorted, so any precedence"
              + " would pass. Add every combination of two values of each property.");
    }
  }

  /** Only such a pair shows what a property does to the order, the group and the reducer. */
  private boolean variesAlone(int column) {
    Map<List<String>, String> valueByOthers = new HashMap<>();
    for (SampleRow row : rows) {
      List<String> cells = cells(row);
      List<String> others = new ArrayList<>();
      columns.stream().filter(other -> other != column).map(cells::get).forEach(others::add);
      String earlier = valueByOthers.putIfAbsent(others, cells.get(column));
      if (earlier != null && !earlier.equals(cells.get(column))) {
        return true;
      }
    }
    return false;
  }

  /** A value that comes back shows that another property takes precedence over this one. */
  private boolean recurs(int column) {
    Set<String> seen = new HashSet<>();
    String previous = null;
    for (SampleRow row : rows) {
      String value = cells(row).get(column);
      if (!seen.add(value) && !value.equals(previous)) {
        return true;
      }
      previous = value;
    }
    return false;
  }

  private static List<String> cells(SampleRow row) {
    return Arrays.asList(row.printed.split("\t", -1));
  }
}
