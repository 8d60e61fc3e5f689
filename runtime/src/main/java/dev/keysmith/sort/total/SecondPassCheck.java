package dev.keysmith.sort.total;

import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Fails a map task that shares a JVM with the sampling job and writes other rows than it did there.
 * A mapper with static state would: the sampling job has used that state up, so the real job would
 * give another answer than it does without {@code totalOrder()}.
 */
public final class SecondPassCheck implements RowSink {
  /** Set this property to false for a mapper whose rows differ from run to run by design. */
  private static final String ENABLED = "keysmith.sampling.compare";

  private static final String RAN_TWICE =
      "totalOrder() ran the mapper once already in this JVM, to sample its keys, ";

  private final RowChecksum checksum = new RowChecksum();
  private final FirstPass first;
  private final Configuration task;
  private final RowSink next;
  private boolean matched;

  /** For a task of which {@link #isNeeded} is true. */
  public SecondPassCheck(Plan plan, Configuration task, RowSink next) {
    first = Objects.requireNonNull(FirstPass.inThisJvm(plan.ranges().id));
    this.task = task;
    this.next = next;
  }

  /** Whether the job's mappers have run in this JVM before. */
  public static boolean isNeeded(Plan plan, Configuration task) {
    FirstPass first = plan.hasRanges() ? FirstPass.inThisJvm(plan.ranges().id) : null;
    return first != null && !first.checksums.isEmpty() && task.getBoolean(ENABLED, true);
  }

  /** Refuses a task that needs the check and does not have it. */
  static void requireIfNeeded(Plan plan, Configuration task) {
    if (isNeeded(plan, task) && !Plan.isAppliedIn(task)) {
      throw new IllegalStateException(
          RAN_TWICE
              + "and cannot check that it now writes the same rows, because Keysmith's collector does not run: the engine skips it, or "
              + Plan.COLLECTOR
              + " is final or was set after that call. If the mapper keeps no state in static fields, set "
              + ENABLED
              + "=false.");
    }
  }

  @Override
  public void add(Row row, int partition) throws IOException {
    checksum.beginRow();
    checksum.write(row.bytes, row.keyAt(), row.valueAt() - row.keyAt());
    row.readValue(checksum::write);
    checksum.endRow();
    next.add(row, partition);
  }

  @Override
  public void flush() throws IOException {
    next.flush();
    matched =
        matched
            || (first.checksums.size() == task.getInt(MRJobConfig.NUM_MAPS, 0)
                && first.match(task.get(MRJobConfig.MAPREDUCE_JOB_DIR), checksum.value()));
    if (!matched) {
      throw new IOException(
          RAN_TWICE
              + "and now it wrote other rows. If it keeps state in static fields, make those instance fields or clear them after that call. If the input or a setting has changed, change it before the call. If its rows differ by design, as with random numbers, set "
              + ENABLED
              + "=false.");
    }
  }

  @Override
  public void close() throws IOException {
    next.close();
  }
}
