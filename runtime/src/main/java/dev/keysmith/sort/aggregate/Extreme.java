package dev.keysmith.sort.aggregate;

import dev.keysmith.codec.Decoder;
import dev.keysmith.codec.Encoder;
import dev.keysmith.codec.RawValue;
import dev.keysmith.codec.RawValue.Presence;
import dev.keysmith.codec.UntypedCodec;
import dev.keysmith.format.Words;

/**
 * Keeps the smallest or the largest value as its bytes, which sort as it does. The tail counts too,
 * so that of 1.0 and 1.00 the same one wins whichever comes first.
 */
final class Extreme extends Accumulator {
  static final int SMALLEST = -1;
  static final int LARGEST = 1;

  // The fields of a slot. The value lies elsewhere in the arena, its body and then its tail.
  private static final int AT = 0;
  private static final int CAPACITY = 4;
  private static final int BODY_LENGTH = 8;
  private static final int TAIL_LENGTH = 12;
  private static final int PRESENCE = 16;
  private static final int SLOT_SIZE = 17;

  private final RawValue value;
  private final UntypedCodec[] codecs;
  private final int direction;

  /** With several codecs, it keeps their values together, as they stood in one row. */
  Extreme(Arena arena, RawValue value, int direction, UntypedCodec... codecs) {
    super(arena, SLOT_SIZE);
    this.value = value;
    this.direction = direction;
    this.codecs = codecs;
  }

  @Override
  void add(Decoder in, int slot) {
    value.read(codecs, in);
    Presence presence = codecs.length == 1 ? value.presence(codecs[0]) : Presence.PRESENT;
    // An empty slot has 0, and so yields to anything; a null yields to any value.
    @SuppressWarnings("EnumOrdinal") // They are declared in this order.
    int fullness = presence.ordinal() + 1;
    int heldFullness = arena.bytes[slot + PRESENCE];
    if (fullness > heldFullness
        || (fullness == heldFullness && Integer.signum(compareWith(slot)) == direction)) {
      arena.bytes[slot + PRESENCE] = (byte) fullness;
      keep(slot);
    }
  }

  private int compareWith(int slot) {
    int at = arena.getInt(slot + AT);
    int bodyLength = arena.getInt(slot + BODY_LENGTH);
    int order =
        Words.compare(value.body, value.bodyAt, value.bodyLength, arena.bytes, at, bodyLength);
    return order != 0
        ? order
        : Words.compare(
            value.tail,
            value.tailAt,
            value.tailLength,
            arena.bytes,
            at + bodyLength,
            arena.getInt(slot + TAIL_LENGTH));
  }

  private void keep(int slot) {
    int length = value.bodyLength + value.tailLength;
    int capacity = arena.getInt(slot + CAPACITY);
    if (length > capacity) {
      // The old space is not reused, so ever longer values must not move each time.
      int grown = Math.max(length, capacity + capacity / 2);
      int moved = arena.allocate(grown);
      arena.setInt(slot + AT, moved);
      arena.setInt(slot + CAPACITY, grown);
    }
    int at = arena.getInt(slot + AT);
    arena.setInt(slot + BODY_LENGTH, value.bodyLength);
    arena.setInt(slot + TAIL_LENGTH, value.tailLength);
    System.arraycopy(value.body, value.bodyAt, arena.bytes, at, value.bodyLength);
    System.arraycopy(
        value.tail, value.tailAt, arena.bytes, at + value.bodyLength, value.tailLength);
  }

  @Override
  void writeTotal(int slot, Encoder out) {
    RawValue.write(
        arena.bytes,
        arena.getInt(slot + AT),
        arena.getInt(slot + BODY_LENGTH),
        arena.getInt(slot + TAIL_LENGTH),
        out);
  }

  @Override
  boolean writeSubtotal(int slot, Encoder out) {
    // To meet the same value again changes no extreme.
    writeTotal(slot, out);
    return false;
  }
}
