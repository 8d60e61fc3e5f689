package dev.keysmith.example.table;

import dev.keysmith.example.text.BadRow;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which field of a row holds which column.
 *
 * @param width how many fields a row has, without empty ones after the last named
 * @param usualSize how many most rows have, with those
 */
record Layout(
    Separator separator, List<Column> columns, List<Integer> positions, int width, int usualSize) {
  /** Without a header, a row is the columns and nothing else. */
  static Layout of(
      Separator separator, List<Column> columns, @Nullable Header header, List<Row> rows) {
    int width = header == null ? columns.size() : header.width();
    int[] sizes = rows.stream().mapToInt(row -> row.fields().size()).sorted().toArray();
    return new Layout(
        separator,
        columns,
        header == null ? Header.usualPositions(columns) : header.positions(),
        width,
        sizes.length == 0 ? width : Math.max(width, sizes[(sizes.length - 1) / 2]));
  }

  /**
   * With a field too many or too few, any of the others may have moved. Even an empty field at the
   * end can be one too many: under {@code price,note}, the row {@code 12,50,} does not cost 12.
   */
  boolean fits(Row row) {
    int size = row.fields().size();
    return row.filledWidth() <= width
        && (size == usualSize || (size >= width && positions.contains(width - 1)));
  }

  /** Whether a line could have been meant as a row, even if it has lost a field. */
  boolean isWideEnough(Row row) {
    return row.problem() == null && row.fields().size() >= Math.max(width - 1, columns.size());
  }

  boolean hasPrice() {
    return columns.contains(Column.PRICE);
  }

  /** Whether the first column of a whole row has a digit, as most ids do and most titles do not. */
  boolean isNumbered(Row row) {
    return Row.hasDigit(row.fields().get(positions.get(0)));
  }

  /** Returns the field of each column. */
  Map<Column, String> pick(Row row) throws BadRow {
    if (row.problem() != null) {
      throw new BadRow(row.problem());
    }
    if (!fits(row)) {
      throw new BadRow(
          "expected %d fields separated by %s, and found %d. Quote a value that holds the separator, name extra columns in a header, or give --separator."
              .formatted(
                  row.filledWidth() > width ? width : usualSize, separator, row.fields().size()));
    }
    Map<Column, String> texts = new EnumMap<>(Column.class);
    for (int i = 0; i < columns.size(); i++) {
      String text = row.fields().get(positions.get(i));
      if (text.isEmpty()) {
        throw new BadRow("the " + columns.get(i) + " is empty.");
      }
      texts.put(columns.get(i), text);
    }
    return texts;
  }

  /** Returns the field of each column, or none unless the row is whole and its price a number. */
  Map<Column, String> pickIfWhole(Row row) {
    try {
      Map<Column, String> texts = fits(row) ? pick(row) : Map.of();
      String price = texts.get(Column.PRICE);
      return price == null || Price.isPrice(price) ? texts : Map.of();
    } catch (BadRow bad) {
      return Map.of();
    }
  }

  boolean isWhole(Row row) {
    return !pickIfWhole(row).isEmpty();
  }
}
