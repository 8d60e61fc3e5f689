package dev.keysmith.example.table;

import dev.keysmith.example.table.TotalFinder.OrderLine;
import dev.keysmith.example.text.BadRow;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which field of a row holds which column. */
@SuppressWarnings("EnumOrdinal") // It indexes an array, as in an EnumMap but with no boxes.
final class Layout {
  final Separator separator;
  final List<Column> columns;
  final boolean hasPrice;

  /** The field of each column, by its ordinal, or -1. Every row asks several times. */
  private final int[] fields = new int[Column.values().length];

  /** How many fields a row has, without empty ones after the last named. */
  private final int width;

  /** How many fields most rows have, with the empty ones. */
  private final int usualSize;

  /** How many fields the header has, with the empty ones. */
  private final int headerSize;

  private final boolean readsLastField;

  /** Without a header, a row is the columns and nothing else. */
  Layout(Separator separator, List<Column> columns, @Nullable Header header, List<Row> rows) {
    this.separator = separator;
    this.columns = columns;
    hasPrice = columns.contains(Column.PRICE);
    Arrays.fill(fields, -1);
    for (int i = 0; i < columns.size(); i++) {
      fields[columns.get(i).ordinal()] = header == null ? i : header.positions().get(i);
    }
    width = header == null ? columns.size() : header.names().size();
    headerSize = header == null || separator.isSpace() ? width : header.row().fields().size();
    int[] sizes = rows.stream().mapToInt(row -> row.fields().size()).sorted().toArray();
    usualSize = sizes.length == 0 ? width : Math.max(width, sizes[(sizes.length - 1) / 2]);
    readsLastField = reads(width - 1);
  }

  int field(Column column) {
    return fields[column.ordinal()];
  }

  boolean reads(int field) {
    return Arrays.stream(fields).anyMatch(read -> read == field);
  }

  /**
   * With a field too many or too few, any of the others may have moved. Even an empty field at the
   * end can be one too many: under {@code price,note}, the row {@code 12,50,} does not cost 12.
   */
  boolean fits(Row row) {
    int size = row.fields().size();
    return (size == usualSize || (size >= width && readsLastField))
        && (size == width || row.filledWidth() <= width || hasUnnamedNote(row));
  }

  /** A spreadsheet gives every line, and the header, a field for a note typed beside one row. */
  private boolean hasUnnamedNote(Row row) {
    return row.fields().size() == headerSize
        && headerSize == usualSize
        && !row.fields().get(width).matches("\\d.*");
  }

  /** Whether a line could have been meant as a row, even if it has lost a field. */
  boolean isWideEnough(Row row) {
    return row.problem() == null && row.fields().size() >= Math.max(width - 1, columns.size());
  }

  void checkFits(Row row) throws BadRow {
    if (row.problem() != null) {
      throw new BadRow(row.problem());
    }
    if (!fits(row)) {
      throw new BadRow(
          "expected %d fields separated by %s, and found %d. Quote a value that holds the separator, name extra columns in a header, or give --separator."
              .formatted(
                  row.filledWidth() > width ? width : usualSize, separator, row.fields().size()));
    }
  }

  /** The row must fit. */
  String text(Row row, Column column) {
    return row.fields().get(field(column));
  }

  OrderLine orderLine(Row row, BigDecimal price) {
    return new OrderLine(
        row, text(row, Column.ORDER), text(row, Column.PRODUCT), price.doubleValue());
  }

  boolean holdTheSame(Row one, Row other) {
    return fits(one)
        && fits(other)
        && columns.stream().allMatch(column -> text(one, column).equals(text(other, column)));
  }

  /** Whether a row fits, has every column filled, and has a number for its price. */
  boolean isWhole(Row row) {
    return row.problem() == null
        && fits(row)
        && columns.stream().noneMatch(column -> text(row, column).isEmpty())
        && (!hasPrice || Price.isPrice(text(row, Column.PRICE)));
  }

  /** Whether the first column of a whole row has a digit, as most ids do and most titles do not. */
  boolean isNumbered(Row row) {
    return Row.hasDigit(text(row, columns.get(0)));
  }
}
