package dev.keysmith.processor.model;

import java.util.OptionalInt;

/**
 * What a property's annotations say of its place in the order.
 *
 * @param nullsMoved whether {@code @Nulls} makes null the largest value, not the smallest
 * @param annotated whether it has any annotation that speaks of order
 */
public record Ordering(
    Role role,
    OptionalInt rank,
    boolean descending,
    boolean nullsMoved,
    boolean partitions,
    boolean annotated) {
  /** The parts that a property can play in the order, highest precedence first. */
  public enum Role {
    GROUP,
    SORT,
    REST
  }
}
