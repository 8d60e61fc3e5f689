package dev.keysmith.sort.map;

import dev.keysmith.sort.engine.Merge;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Progress;
import org.jspecify.annotations.Nullable;

/** Tells Hadoop, which kills a silent task, how far the merges into one file have come. */
final class MergeProgress implements Runnable {
  private final Reporter reporter;
  private final Progress phase;
  private final int partitions;
  private int partition;
  private @Nullable Merge merge;

  MergeProgress(Reporter reporter, Progress phase, int partitions) {
    this.reporter = reporter;
    this.phase = phase;
    this.partitions = partitions;
  }

  void follow(int partition, Merge merge) {
    this.partition = partition;
    this.merge = merge;
  }

  @Override
  public void run() {
    if (merge != null) {
      phase.set((partition + merge.shareRead()) / partitions);
    }
    reporter.progress();
  }
}
