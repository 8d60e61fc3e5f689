package dev.keysmith.benchmarks.jobs;

import dev.keysmith.benchmarks.peers.Carrier;
import dev.keysmith.benchmarks.peers.Peer;
import dev.keysmith.benchmarks.race.Line;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** What a task needs to know. The peers that take beans share a mapper, combiner and reducer. */
final class TaskSetup {
  static final String PEER = "benchmark.peer";
  static final String SCENARIO = "benchmark.scenario";

  final Line line = new Line();
  final Scenario scenario;
  final Carrier keys;
  final @Nullable Carrier beans;

  TaskSetup(Configuration conf) throws IOException {
    scenario = scenarioOf(conf);
    Peer peer = Peer.valueOf(conf.get(PEER));
    keys = peer.binding().carrier(scenario.key());
    Shape bean = scenario.values().bean();
    beans = bean == null ? null : peer.binding().carrier(bean);
  }

  static Scenario scenarioOf(Configuration conf) {
    return Scenario.parse(conf.get(SCENARIO), 0);
  }
}
