package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;

/** A {@code String} whose case-folded code points are in the body, and its spelling in the tail. */
final class IgnoreCaseCodec extends NullableCodec<String> {
  // In the tail: how the spelling compares with its folding. If they differ, the spelling comes
  // next.
  private static final int BELOW = 1;
  private static final int SAME = 2;
  private static final int ABOVE = 3;

  private final StringCodec exact = new StringCodec();

  IgnoreCaseCodec() {
    super("IgnoreCase");
  }

  @Override
  void writeValue(String value, Encoder out) {
    int spelling = SAME;
    for (int i = 0; i < value.length(); ) {
      int codePoint = value.codePointAt(i);
      i += Character.charCount(codePoint);
      int folded = CaseFolding.fold(codePoint);
      if (spelling == SAME && folded != codePoint) {
        spelling = codePoint < folded ? BELOW : ABOVE;
      }
      if (Character.isBmpCodePoint(folded)) {
        out.position =
            CodeUnits.put((char) folded, out.reserve(CodeUnits.MAX_BYTES_PER_UNIT), out.position);
      } else {
        out.put(CodeUnits.SUPPLEMENTARY);
        out.put(folded, 3);
      }
    }
    out.put(CodeUnits.TERMINATOR);
    out.tail().put(spelling);
    if (spelling != SAME) {
      exact.writeValue(value, out.tail());
    }
  }

  @Override
  String readValue(Decoder in) {
    Decoder tail = in.tail();
    if (tail == null) {
      throw BadRecord.damaged("its tail is missing");
    }
    if (tail.take(SAME)) {
      return exact.readValue(in);
    }
    if (!tail.take(BELOW)) {
      tail.expect(ABOVE);
    }
    in.position = skipValue(in.bytes, in.position, in.end, in.mask);
    return exact.readValue(tail);
  }

  @Override
  int skipValue(byte[] bytes, int at, int end, int mask) {
    return exact.skipValue(bytes, at, end, mask);
  }

  @Override
  public boolean has(Trait trait) {
    return trait == Trait.TAIL;
  }
}
