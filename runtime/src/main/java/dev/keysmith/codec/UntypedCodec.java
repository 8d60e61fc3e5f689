package dev.keysmith.codec;

import java.util.function.Function;

/** The part of a codec that works on stored bytes alone, without the value's Java type. */
public abstract class UntypedCodec {
  /** In place of a position: the value holds a subtype in one of its former layouts. */
  public static final int FORMER = -1;

  /** Names the type and its order for the fingerprint; part of the format. */
  public final String description;

  UntypedCodec(String description) {
    this.description = description;
  }

  /** The {@link #description}, with the name that {@code beans} gives each outermost bean in it. */
  public String describe(Function<UntypedCodec, String> beans) {
    return description;
  }

  /**
   * Returns where the value at {@code at} ends in the body, or {@link #FORMER}. It allocates
   * nothing, because hashing calls it.
   *
   * @param end where the body ends; a value that runs past it is refused as damaged
   * @param mask what each byte is XORed with: {@code 0xFF} inside a descending value, or else 0
   */
  public abstract int skip(byte[] bytes, int at, int end, int mask);

  /** Reads a value as text, with no tab or line end in it. */
  public abstract String print(Decoder in);

  /**
   * Whether a value can have the trait. With {@link Trait#TAIL}, override {@link #skip(Decoder)}
   * too.
   */
  public boolean has(Trait trait) {
    return false;
  }

  /** Moves the decoder past a value that is not needed, in the body and in the tail. */
  public void skip(Decoder in) {
    in.position = skip(in.bytes, in.position, in.end, in.mask);
  }
}
