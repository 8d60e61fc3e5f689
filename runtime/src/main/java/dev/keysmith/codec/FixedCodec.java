package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import java.time.DateTimeException;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** A reference type that is a marker and then a fixed number of bytes: a box, a date, a UUID. */
class FixedCodec<T> extends NullableCodec<T> {
  private final Class<T> type;
  private final int width;
  private final BiConsumer<T, Encoder> writer;
  private final Function<Decoder, T> reader;

  FixedCodec(Class<T> type, int width, BiConsumer<T, Encoder> writer, Function<Decoder, T> reader) {
    this(type.getSimpleName(), type, width, writer, reader);
  }

  FixedCodec(
      String description,
      Class<T> type,
      int width,
      BiConsumer<T, Encoder> writer,
      Function<Decoder, T> reader) {
    super(description);
    this.type = type;
    this.width = width;
    this.writer = writer;
    this.reader = reader;
  }

  @Override
  final void writeValue(T value, Encoder out) {
    requireExactly(type, value);
    out.put(Marker.PRESENT);
    writer.accept(value, out);
  }

  @Override
  final T readValue(Decoder in) {
    in.expect(Marker.PRESENT);
    try {
      return reader.apply(in);
    } catch (DateTimeException | ArithmeticException e) {
      throw BadRecord.damaged("it holds no valid " + description, e);
    }
  }

  /** Of these types only a character can hold what must be escaped. */
  @Override
  String printValue(Decoder in) {
    T value = readValue(in);
    return value instanceof Character ? Printing.escape(value.toString()) : value.toString();
  }

  @Override
  final int skipValue(byte[] bytes, int at, int end, int mask) {
    return Decoder.advance(at, 1 + width, end);
  }
}
