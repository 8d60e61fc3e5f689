package dev.keysmith.testing;

/** A key as it leaves a map task. */
final class ShuffledKey {
  final byte[] bytes;
  final Placement placement;

  ShuffledKey(byte[] bytes, Placement placement) {
    this.bytes = bytes;
    this.placement = placement;
  }
}
