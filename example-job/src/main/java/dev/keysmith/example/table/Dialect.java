package dev.keysmith.example.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one file is written. It follows from the top of the file alone, so every task that reads a
 * part of the file finds the same.
 *
 * @param leadingRows the titles and the header
 * @param mostlyBad whether most of the first rows are bad
 */
record Dialect(
    List<Row> leadingRows,
    @Nullable Header header,
    Layout layout,
    PriceFormat prices,
    boolean mostlyBad) {
  boolean isLeading(long offset) {
    return !leadingRows.isEmpty()
        && offset <= leadingRows.get(leadingRows.size() - 1).start().offset();
  }
}
