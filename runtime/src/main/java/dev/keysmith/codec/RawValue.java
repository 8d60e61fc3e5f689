package dev.keysmith.codec;

/**
 * Finds the bytes of a value in a record, so that it can be compared and moved to another record
 * without being built. The fields tell of the last value read, and point into its record.
 */
public final class RawValue {
  /** How much a value holds, least first. */
  public enum Presence {
    NULL,
    EMPTY_OPTIONAL,
    PRESENT
  }

  public byte[] body = {};
  public int bodyAt;
  public int bodyLength;
  public byte[] tail = {};
  public int tailAt;
  public int tailLength;

  private final boolean hasTail;
  private byte[] zeros = {};

  /** Makes one for the records of this layout. */
  public RawValue(UntypedCodec layout) {
    hasTail = layout.has(Trait.TAIL);
  }

  /** Opens a record, whose header has been checked. */
  public Decoder open(byte[] bytes, int at) {
    Decoder in = Decoder.open(bytes, at);
    if (body != bytes) {
      body = bytes;
    }
    if (!hasTail) {
      return in;
    }
    Decoder stored = in.tail();
    if (stored != null) {
      tail = bytes;
      return in;
    }
    // The tail was left out, but a value that moves to another record needs its share of those
    // zeros. No value has more of them than it has bytes in the body.
    if (zeros.length < in.end - in.position) {
      zeros = new byte[Encoder.withRoomToSpare(in.end - in.position)];
    }
    tail = zeros;
    return in.withTail(zeros);
  }

  /** Moves past one value of each codec, and takes them together as one. */
  public void read(UntypedCodec[] codecs, Decoder in) {
    Decoder inTail = in.tail();
    bodyAt = in.position;
    tailAt = inTail == null ? 0 : inTail.position;
    for (UntypedCodec codec : codecs) {
      codec.skip(in);
    }
    bodyLength = in.position - bodyAt;
    tailLength = inTail == null ? 0 : inTail.position - tailAt;
  }

  /** How much the last value holds, which was of this codec and not descending. */
  public Presence presence(UntypedCodec codec) {
    if (body[bodyAt] == Marker.NULL && !(codec instanceof PrimitiveCodec)) {
      return Presence.NULL;
    }
    UntypedCodec stored =
        codec instanceof ConvertedCodec ? ((ConvertedCodec<?, ?>) codec).inner : codec;
    return body[bodyAt] == Marker.PRESENT && stored instanceof OptionalCodec
        ? Presence.EMPTY_OPTIONAL
        : Presence.PRESENT;
  }

  /** Moves past values that have nothing in the tail. */
  public static void skip(int bodyLength, Decoder in) {
    in.position += bodyLength;
  }

  /** Appends a value from a copy of its bytes: those of the body, then those of the tail. */
  public static void write(byte[] bytes, int at, int bodyLength, int tailLength, Encoder out) {
    out.put(bytes, at, bodyLength);
    if (tailLength > 0) {
      out.tail().put(bytes, at + bodyLength, tailLength);
    }
  }
}
