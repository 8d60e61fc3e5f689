package dev.keysmith.codec;

/**
 * The codec of a primitive property, with a pair of methods for each type so that nothing is boxed.
 * Call the pair that belongs to the constant in {@link Codecs}.
 */
public final class PrimitiveCodec extends UntypedCodec {
  private final Primitive type;
  private final long flip;

  PrimitiveCodec(Primitive type) {
    this(type.keyword, type, 0);
  }

  private PrimitiveCodec(String description, Primitive type, int flip) {
    super(description);
    this.type = type;
    this.flip = Decoder.wideMask(flip, type.width);
  }

  /** The same type in reverse order. */
  public PrimitiveCodec descending() {
    return new PrimitiveCodec("desc<" + description + ">", type, Marker.INVERTED);
  }

  /** Appends a {@code boolean}. */
  public void writeBoolean(boolean value, Encoder out) {
    out.put(Primitive.fromBoolean(value) ^ flip, 1);
  }

  /** Reads a {@code boolean}. */
  public boolean readBoolean(Decoder in) {
    return Primitive.toBoolean(in.next(1) ^ flip);
  }

  /** Appends a {@code byte}. */
  public void writeByte(byte value, Encoder out) {
    writeSigned(value, Byte.BYTES, out);
  }

  /** Reads a {@code byte}. */
  public byte readByte(Decoder in) {
    return (byte) readSigned(Byte.BYTES, in);
  }

  /** Appends a {@code short}. */
  public void writeShort(short value, Encoder out) {
    writeSigned(value, Short.BYTES, out);
  }

  /** Reads a {@code short}. */
  public short readShort(Decoder in) {
    return (short) readSigned(Short.BYTES, in);
  }

  /** Appends a {@code char}. */
  public void writeChar(char value, Encoder out) {
    out.put(value ^ flip, Character.BYTES);
  }

  /** Reads a {@code char}. */
  public char readChar(Decoder in) {
    return (char) (in.next(Character.BYTES) ^ flip);
  }

  /** Appends an {@code int}. */
  public void writeInt(int value, Encoder out) {
    writeSigned(value, Integer.BYTES, out);
  }

  /** Reads an {@code int}. */
  public int readInt(Decoder in) {
    return (int) readSigned(Integer.BYTES, in);
  }

  /** Appends a {@code long}. */
  public void writeLong(long value, Encoder out) {
    writeSigned(value, Long.BYTES, out);
  }

  /** Reads a {@code long}. */
  public long readLong(Decoder in) {
    return readSigned(Long.BYTES, in);
  }

  /** Appends a {@code float}. */
  public void writeFloat(float value, Encoder out) {
    out.put(Primitive.fromFloat(value) ^ flip, Float.BYTES);
  }

  /** Reads a {@code float}. */
  public float readFloat(Decoder in) {
    return Primitive.toFloat(in.next(Float.BYTES) ^ flip);
  }

  /** Appends a {@code double}. */
  public void writeDouble(double value, Encoder out) {
    out.put(Primitive.fromDouble(value) ^ flip, Double.BYTES);
  }

  /** Reads a {@code double}. */
  public double readDouble(Decoder in) {
    return Primitive.toDouble(in.next(Double.BYTES) ^ flip);
  }

  Object readBoxed(Decoder in) {
    switch (type) {
      case BOOLEAN:
        return readBoolean(in);
      case BYTE:
        return readByte(in);
      case SHORT:
        return readShort(in);
      case CHAR:
        return readChar(in);
      case INT:
        return readInt(in);
      case LONG:
        return readLong(in);
      case FLOAT:
        return readFloat(in);
      case DOUBLE:
        return readDouble(in);
    }
    throw new AssertionError(type);
  }

  void writeBoxed(Object value, Encoder out) {
    switch (type) {
      case BOOLEAN:
        writeBoolean((Boolean) value, out);
        break;
      case BYTE:
        writeByte((Byte) value, out);
        break;
      case SHORT:
        writeShort((Short) value, out);
        break;
      case CHAR:
        writeChar((Character) value, out);
        break;
      case INT:
        writeInt((Integer) value, out);
        break;
      case LONG:
        writeLong((Long) value, out);
        break;
      case FLOAT:
        writeFloat((Float) value, out);
        break;
      case DOUBLE:
        writeDouble((Double) value, out);
        break;
    }
  }

  private void writeSigned(long value, int width, Encoder out) {
    out.put(Primitive.flipSign(value, width) ^ flip, width);
  }

  private long readSigned(int width, Decoder in) {
    return Primitive.flipSign(in.next(width) ^ flip, width);
  }

  @Override
  public int skip(byte[] bytes, int at, int end, int mask) {
    return Decoder.advance(at, type.width, end);
  }

  @Override
  public String print(Decoder in) {
    return type.print(in.next(type.width) ^ flip);
  }
}
