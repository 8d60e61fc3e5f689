package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import dev.keysmith.format.Murmur3;
import dev.keysmith.format.Words;
import java.util.stream.Stream;

/**
 * One of a list of enum constants or subtypes: its position, then a check of its name. The list is
 * outside the fingerprint, so it can grow at the end; the check catches any other change.
 */
public final class Choices {
  private static final SmallNumber POSITION = new SmallNumber(0x02, 0xFD, 0x03);

  private final Class<?> type;
  private final String kind;
  private final int checkWidth;
  private final int[] checks;

  /** Takes the word for one choice in messages, and the bytes of the check. */
  public Choices(Class<?> type, String kind, int checkWidth, Stream<String> names) {
    this.type = type;
    this.kind = kind;
    this.checkWidth = checkWidth;
    this.checks = names.mapToInt(this::checkOf).toArray();
  }

  private int checkOf(String name) {
    return Murmur3.hash(name) >>> (Integer.SIZE - Byte.SIZE * checkWidth);
  }

  /** A position and the check of a name as one number. */
  public long idOf(int position, String name) {
    return (long) position << (Byte.SIZE * checkWidth) | checkOf(name);
  }

  /** The {@link #idOf} the choice at {@code at}, be it one of the list or not. */
  public long idAt(byte[] bytes, int at, int end, int mask) {
    return POSITION.numberAt(bytes, at, end, mask) << (Byte.SIZE * checkWidth)
        | checkAt(bytes, at, end, mask);
  }

  /** The {@link #idOf} the next choice, which is left unread. */
  public long peekId(Decoder in) {
    return idAt(in.bytes, in.position, in.end, in.mask);
  }

  /** Reads the position of a choice whose check the caller knows as a former one. */
  public int readFormer(FormerDecoder in) {
    int position = (int) POSITION.numberAt(in.bytes, in.position, in.end, in.mask);
    in.replace(skip(in.bytes, in.position, in.end, in.mask), out -> write(position, out));
    return position;
  }

  private long checkAt(byte[] bytes, int at, int end, int mask) {
    return Words.get(bytes, skip(bytes, at, end, mask) - checkWidth, checkWidth)
        ^ Decoder.wideMask(mask, checkWidth);
  }

  /** Appends a choice. */
  public void write(int position, Encoder out) {
    POSITION.write(position, out);
    out.put(checks[position], checkWidth);
  }

  /** Reads the position of the next choice. */
  public int read(Decoder in) {
    return checked(POSITION.read(in), in.next(checkWidth));
  }

  /** Returns the position, once its check has been found right. */
  public int positionAt(byte[] bytes, int at, int end, int mask) {
    return checked(POSITION.numberAt(bytes, at, end, mask), checkAt(bytes, at, end, mask));
  }

  private int checked(long position, long check) {
    if (position < 0 || position >= checks.length || check != checks[(int) position]) {
      throw BadRecord.otherChoice(type, kind, position);
    }
    return (int) position;
  }

  /** Returns where the choice at {@code at} ends. */
  public int skip(byte[] bytes, int at, int end, int mask) {
    return Decoder.advance(POSITION.skip(bytes, at, end, mask), checkWidth, end);
  }
}
