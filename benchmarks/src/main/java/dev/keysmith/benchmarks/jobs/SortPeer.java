package dev.keysmith.benchmarks.jobs;

import dev.keysmith.benchmarks.peers.Peer;
import dev.keysmith.benchmarks.race.Contender;
import dev.keysmith.benchmarks.report.Table;
import org.jspecify.annotations.Nullable;

/** The ways to do a secondary sort that are compared. */
public enum SortPeer implements Contender {
  KEYSMITH(Peer.KEYSMITH),
  /** The generated key and its comparators, under Hadoop's sort. */
  SORTER_OFF(Peer.KEYSMITH),
  /** {@link CopyingExpert}, who makes no bean. */
  COPYING_EXPERT(null),
  /** The copying expert's job, on Tez. */
  TEZ(null),
  EXPERT(Peer.EXPERT),
  HIVE(Peer.HIVE),
  PANGOOL(Peer.PANGOOL),
  AVRO(Peer.AVRO),
  DESERIALIZING(Peer.DESERIALIZING),
  INPUT_ALONE(null);

  /** How it carries beans, if it has any. */
  final @Nullable Peer beans;

  SortPeer(@Nullable Peer beans) {
    this.beans = beans;
  }

  /** The copying expert knows one job alone. */
  boolean canDo(Scenario scenario) {
    return scenario.values() == Values.DECODED || (this != COPYING_EXPERT && this != TEZ);
  }

  @Override
  public boolean isInputAlone() {
    return this == INPUT_ALONE;
  }

  @Override
  public boolean runsOnTez() {
    return this == TEZ;
  }

  @Override
  public String toString() {
    return Table.label(this);
  }
}
