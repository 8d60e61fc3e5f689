package dev.keysmith.codec;

import java.util.Arrays;

/** An enum, in the order of its constants. */
final class EnumCodec<E extends Enum<E>> extends NullableCodec<E> {
  private final E[] constants;
  private final Choices choices;

  EnumCodec(Class<E> type) {
    super("enum");
    constants = type.getEnumConstants();
    choices = new Choices(type, "constant", 2, Arrays.stream(constants).map(Enum::name));
  }

  @Override
  @SuppressWarnings("EnumOrdinal") // The name's check beside it catches a moved constant.
  void writeValue(E value, Encoder out) {
    choices.write(value.ordinal(), out);
  }

  @Override
  E readValue(Decoder in) {
    return constants[choices.read(in)];
  }

  @Override
  int skipValue(byte[] bytes, int at, int end, int mask) {
    choices.positionAt(bytes, at, end, mask);
    return choices.skip(bytes, at, end, mask);
  }

  @Override
  public boolean has(Trait trait) {
    return trait == Trait.CHOICE;
  }

  @Override
  String printValue(Decoder in) {
    return readValue(in).name();
  }
}
