package dev.keysmith.codec;

/** What a type can have somewhere inside it. */
public enum Trait {
  /** A part in the tail. */
  TAIL,
  /** A foreign Writable's own bytes, which have no order. */
  UNORDERED,
  /** An enum constant or a subtype, which the fingerprint does not cover. */
  CHOICE,
  /** A bean with {@code @Since} or {@code @Upgrade}. */
  HISTORY,
  /** A subtype with a history, so that the current fingerprint does not prove a record current. */
  FORMER_SUBTYPE
}
