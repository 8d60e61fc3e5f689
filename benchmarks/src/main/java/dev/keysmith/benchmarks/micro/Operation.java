package dev.keysmith.benchmarks.micro;

import static dev.keysmith.benchmarks.micro.Contender.AVRO;
import static dev.keysmith.benchmarks.micro.Contender.DESERIALIZING;
import static dev.keysmith.benchmarks.micro.Contender.EXPERT;
import static dev.keysmith.benchmarks.micro.Contender.FORY;
import static dev.keysmith.benchmarks.micro.Contender.HIVE;
import static dev.keysmith.benchmarks.micro.Contender.KEYSMITH;
import static dev.keysmith.benchmarks.micro.Contender.PANGOOL;

import java.util.List;

/** What is done with one record, or with two. */
public enum Operation {
  SORT("Sort comparison"),
  GROUP("Group comparison"),
  PARTITION("`set` + the partitioner"),
  WRITE("`set` + `write`"),
  READ("`readFields` + `get`"),
  CHANGE("`readFields`, `get`, change, `set`, `write`"),
  PRINT("`readFields` + `toString`");

  final String title;

  Operation(String title) {
    this.title = title;
  }

  boolean compares() {
    return this == SORT || this == GROUP;
  }

  boolean needsKey() {
    return compares() || this == PARTITION;
  }

  List<Contender> usualPeers() {
    return switch (this) {
      case SORT -> List.of(KEYSMITH, EXPERT, HIVE, PANGOOL, AVRO, DESERIALIZING);
      case GROUP, PARTITION -> List.of(KEYSMITH, EXPERT);
      case WRITE, READ, CHANGE -> List.of(KEYSMITH, EXPERT, DESERIALIZING, FORY);
      case PRINT -> List.of(KEYSMITH, EXPERT, DESERIALIZING);
    };
  }
}
