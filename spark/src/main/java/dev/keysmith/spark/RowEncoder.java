package dev.keysmith.spark;

import dev.keysmith.codec.Encoder;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.engine.Row;
import org.jspecify.annotations.Nullable;

/** Turns a bean into a row whose key is the bean's record, and whose value is empty. */
final class RowEncoder<T> {
  /** What the two lengths take, at most, before a record with a short header. */
  private static final int SHORT_RECORD_FRAMING = 4;

  private final Layout<T> layout;
  private final Encoder encoder = new Encoder();
  private final Row row = new Row();

  RowEncoder(Layout<T> layout) {
    this.layout = layout;
  }

  /** The row is good until the next call. */
  Row encode(@Nullable T bean) {
    if (bean == null) {
      throw new NullPointerException(
          String.format(
              "KeysmithSpark.shuffle was given a null in place of a bean of %s. Filter nulls out first.",
              layout.type().getName()));
    }
    if (!layout.type().isInstance(bean)) {
      throw new ClassCastException(
          String.format(
              "KeysmithSpark.shuffle was given a %s in place of a bean of %s. Map each row to its bean first; a Writable gives it with get().",
              bean.getClass().getName(), layout.type().getName()));
    }
    int keyAt = layout.encodeRecord(bean, encoder.bytes(), encoder);
    int length = encoder.end() - keyAt;
    byte[] bytes = encoder.bytes();
    boolean fitsInPlace =
        keyAt >= SHORT_RECORD_FRAMING && encoder.end() + Framing.SLACK <= bytes.length;
    if (!fitsInPlace) {
      bytes = new byte[Framing.MAX_SIZE + length + Framing.SLACK];
      System.arraycopy(encoder.bytes(), keyAt, bytes, Framing.MAX_SIZE, length);
      keyAt = Framing.MAX_SIZE;
    }
    // Storing a reference costs the garbage collector more than comparing it.
    if (row.bytes != bytes) {
      row.bytes = bytes;
    }
    row.offersArray = !fitsInPlace;
    row.start = Framing.writeBefore(bytes, Framing.writeBefore(bytes, keyAt, 0), length);
    row.end = keyAt + length;
    return row;
  }
}
