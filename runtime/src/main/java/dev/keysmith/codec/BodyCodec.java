package dev.keysmith.codec;

import java.util.function.Function;

/**
 * A bean as a value inside another: a marker, then its body. The package {@code layout} supplies
 * the body.
 *
 * @param <T> the bean
 */
public abstract class BodyCodec<T> extends NullableCodec<T> {
  /** Takes the type's name in the layout text. */
  protected BodyCodec(String description) {
    super(description);
  }

  /** Appends the bean's properties. */
  protected abstract void writeBody(T bean, Encoder out);

  /** Reads the properties, and builds the bean. */
  protected abstract T readBody(Decoder in);

  /** Returns where the body at {@code at} ends. */
  protected abstract int skipBody(byte[] bytes, int at, int end, int mask);

  /** Skips the properties, in the body and in the tail. */
  protected abstract void skipBody(Decoder in);

  /** Reads the properties as text for one column. */
  protected abstract String printBody(Decoder in);

  @Override
  public final String describe(Function<UntypedCodec, String> beans) {
    return beans.apply(this);
  }

  @Override
  final void writeValue(T bean, Encoder out) {
    // Only the outermost bean's @GroupBy makes groups.
    int groupEnd = out.groupEnd;
    out.put(Marker.PRESENT);
    writeBody(bean, out);
    out.groupEnd = groupEnd;
  }

  @Override
  final T readValue(Decoder in) {
    in.expect(Marker.PRESENT);
    return readBody(in);
  }

  @Override
  final int skipValue(byte[] bytes, int at, int end, int mask) {
    return skipBody(bytes, at + 1, end, mask);
  }

  @Override
  final void skipValue(Decoder in) {
    in.expect(Marker.PRESENT);
    if (in instanceof FormerDecoder) {
      readBody(in);
    } else {
      skipBody(in);
    }
  }

  @Override
  final String printValue(Decoder in) {
    in.expect(Marker.PRESENT);
    return printBody(in);
  }
}
