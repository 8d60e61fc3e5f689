package dev.keysmith.example.table;

import dev.keysmith.example.text.InputFiles;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/**
 * A kind of input file.
 *
 * @param columns in the order that they have without a header
 * @param <T> what a row becomes
 */
public record Table<T>(InputFiles files, List<Column> columns, Function<Values, T> toBean) {
  /**
   * What a good row holds.
   *
   * @param texts the field of each column, none of them empty
   * @param price zero if the table has no prices
   */
  public record Values(Function<Column, String> texts, BigDecimal price) {
    public String text(Column column) {
      return texts.apply(column);
    }
  }
}
