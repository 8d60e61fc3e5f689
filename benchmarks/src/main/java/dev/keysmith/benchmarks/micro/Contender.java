package dev.keysmith.benchmarks.micro;

import dev.keysmith.benchmarks.peers.Binding;
import dev.keysmith.benchmarks.peers.ForyBinding;
import dev.keysmith.benchmarks.peers.Peer;
import dev.keysmith.benchmarks.rows.Shape;

/** The peers, and Fory, which cannot be a job's key. */
public enum Contender {
  KEYSMITH,
  EXPERT,
  HIVE,
  PANGOOL,
  AVRO,
  DESERIALIZING,
  FORY;

  Binding binding() {
    return this == FORY ? new ForyBinding() : Peer.valueOf(name()).binding();
  }

  /** The bindings that work from a schema have none for nulls and lists. */
  boolean carries(Shape shape) {
    return !Shape.HELD_OUT.contains(shape) || (this != HIVE && this != PANGOOL && this != AVRO);
  }

  boolean hasOrder() {
    return this != FORY;
  }
}
