package dev.keysmith.sort.reduce;

import dev.keysmith.format.Header;
import dev.keysmith.hadoop.plan.JobChecks;
import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.io.KeyType;
import dev.keysmith.io.ShuffleSettings;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.total.StoredRanges;
import java.io.IOException;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * Refuses the keys of a combiner that has put them out of order, or on the wrong reducer. Hadoop
 * neither sorts nor partitions what a combiner writes, so such keys would split or disorder groups.
 */
final class CombinedKeys implements FilteredRows.Filter {
  private interface KeyPartitioner {
    int partitionOf(byte[] key, int at);
  }

  private final RawComparator<?> order;
  private final int partition;
  private final String combiner;

  /** Finds a key's reducer. Null for a partitioner of the user's, which may look at values. */
  private final @Nullable KeyPartitioner partitioner;

  private byte[] previous = {};
  private int previousLength = -1;

  CombinedKeys(Plan plan, JobConf job, int partition) {
    this.partition = partition;
    order = job.getOutputKeyComparator();
    combiner = plan.combinesByGroup() ? "With combineByGroup(), the combiner" : "The combiner";
    partitioner = partitionerOf(plan, job);
  }

  private static @Nullable KeyPartitioner partitionerOf(Plan plan, JobConf job) {
    int reducers = job.getNumReduceTasks();
    if (reducers == 1 || !JobChecks.serializesAsWritable(job, job.getMapOutputKeyClass())) {
      return null;
    }
    if (plan.hasRanges()) {
      return StoredRanges.load(plan, job)::partitionOf;
    }
    Layout<?> layout = KeyType.of(job.getMapOutputKeyClass()).layout();
    return new ShuffleSettings(job).partitionsByHash()
        ? (key, at) -> (layout.hashRecord(key, at) & Integer.MAX_VALUE) % reducers
        : null;
  }

  @Override
  public boolean passes(byte[] key, int at, int length) throws IOException {
    int direction =
        previousLength < 0 ? -1 : order.compare(previous, 0, previousLength, key, at, length);
    // Both ways, because some comparators call each of two equal keys the greater.
    if (direction > 0 && order.compare(key, at, length, previous, 0, previousLength) < 0) {
      throw refusal("wrote keys out of order, and Hadoop does not sort them again");
    }
    if (partitioner != null
        && startsGroup(key, at)
        && partitioner.partitionOf(key, at) != partition) {
      throw refusal("wrote a key that belongs to another reducer, and Hadoop does not move it");
    }
    if (previous.length < length) {
      previous = new byte[length + length / 8];
    }
    System.arraycopy(key, at, previous, 0, length);
    previousLength = length;
    return true;
  }

  /** The rows of a group share a reducer, so only the first needs looking at. */
  private boolean startsGroup(byte[] key, int at) {
    return previousLength < 0 || !Header.shareGroup(previous, 0, key, at);
  }

  private IOException refusal(String fault) {
    return new IOException(
        String.format(
            "%s %s. It must write keys of the group that it was given, in their order. Make it do so, or leave the combiner out.",
            combiner, fault));
  }
}
