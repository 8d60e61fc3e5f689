package dev.keysmith.codec;

/** What can be done with a stored value without knowing its Java type. */
public abstract class Encoding {
  /** Names the type and its order for the fingerprint; part of the format. */
  public final String description;

  Encoding(String description) {
    this.description = description;
  }

  /** Returns where the value at {@code at} ends. Allocates nothing, so that hashing need not. */
  public abstract int skip(byte[] bytes, int at, int end, int mask);

  /** Reads a value as text, with no tab or line end in it. */
  public abstract String print(Decoder in);

  /** Those that can have a tail also override {@link #pass}. */
  public boolean has(Trait trait) {
    return false;
  }

  /** Moves past a value that is not needed, such as a computed key. */
  public void pass(Decoder in) {
    in.position = skip(in.bytes, in.position, in.end, in.mask);
  }
}
