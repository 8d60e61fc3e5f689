package dev.keysmith.processor.model;

/** What a property keeps of the rows of a group. */
public enum Aggregate {
  SUM,
  MIN,
  MAX
}
