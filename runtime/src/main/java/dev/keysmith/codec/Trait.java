package dev.keysmith.codec;

/** What a type can have somewhere inside it. */
public enum Trait {
  /** A part in the tail. */
  TAIL,
  /** A foreign Writable's own bytes, which have no order. */
  UNORDERED,
  /** An enum constant or a subtype, which the fingerprint does not cover. */
  CHOICE
}
