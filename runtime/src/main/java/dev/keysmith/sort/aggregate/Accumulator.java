package dev.keysmith.sort.aggregate;

import dev.keysmith.codec.Decoder;
import dev.keysmith.codec.Encoder;

/**
 * Merges the values of one property. It keeps what it knows of a group in a slot of the {@link
 * Arena}, which starts as zeros.
 */
abstract class Accumulator {
  final Arena arena;

  /** The bytes in a slot. */
  final int slotSize;

  Accumulator(Arena arena, int slotSize) {
    this.arena = arena;
    this.slotSize = slotSize;
  }

  /** Merges the decoder's next value into a slot. */
  abstract void add(Decoder in, int slot);

  /**
   * Writes the value for the reducer.
   *
   * @throws ArithmeticException if the property's type cannot hold it
   */
  abstract void writeTotal(int slot, Encoder out);

  /**
   * Takes as much out of a slot as one value can hold, and writes that. Once nothing is left, it
   * writes a value that changes no total. Returns whether more is left.
   */
  abstract boolean writeSubtotal(int slot, Encoder out);
}
