package dev.keysmith.sort.aggregate;

import dev.keysmith.codec.Encoder;
import dev.keysmith.format.Header;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.engine.Row;

/**
 * Passes a total through its bean. Merged bytes are values that the bean's own code has never seen:
 * its constructor may round or refuse them, and a computed key may come out otherwise. After this,
 * the total's bytes are those that {@code set(get())} would give, as any other record's are.
 */
final class BeanTotal<T> {
  private final Layout<T> layout;
  private final Encoder out = new Encoder();
  private final KeyRow result = new KeyRow();

  BeanTotal(Layout<T> layout) {
    this.layout = layout;
  }

  /** The result is good until the next call. */
  Row of(Row merged) {
    int at;
    try {
      at = layout.encodeRecord(layout.decodeRecord(merged.bytes, KeyRow.KEY_AT), out.bytes(), out);
    } catch (RuntimeException e) {
      throw new IllegalStateException(
          layout.type().getSimpleName() + " does not accept the total of a group: " + e, e);
    }
    if (!Header.shareGroup(merged.bytes, KeyRow.KEY_AT, out.bytes(), at)) {
      throw new IllegalStateException(
          layout.type().getSimpleName()
              + " puts the total of a group into another group: a computed @GroupBy reads a property that has an aggregate, or the bean alters a @GroupBy property. Make the key a property, and have the mapper set its final value.");
    }
    return result.set(out.bytes(), at);
  }
}
