package dev.keysmith.sort.files;

import dev.keysmith.hadoop.plan.JobChecks;
import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.io.RecordComparator;
import dev.keysmith.sort.engine.KeyFormat;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;

/** What a job must be like, on both sides, for the sorter to give exactly Hadoop's results. */
public final class Requirements {
  private Requirements() {}

  /** Declines a job that is not like that, or else returns how its keys sort. */
  public static KeyFormat check(JobConf job) throws Declined {
    Declined.unless(Plan.isSorterEnabled(job), Plan.SORTER_ENABLED + " is false");
    Class<?> keyClass = job.getMapOutputKeyClass();
    // This call also fails a job that has forgotten its grouping comparator.
    RawComparator<?> comparator = job.getOutputKeyComparator();
    KeyFormat format =
        comparator instanceof RecordComparator.Sort
                && ((RecordComparator.Sort) comparator).getKeyClass() == keyClass
            ? KeyFormat.RECORD
            : HadoopKeys.formatOf(keyClass, comparator.getClass());
    if (format == null) {
      throw new Declined(
          "it does not know the order of "
              + keyClass.getName()
              + " under "
              + comparator.getClass().getName());
    }
    Declined.unless(
        JobChecks.serializesAsWritable(job, keyClass), "the key is not serialized as a Writable");
    Linkage.checkFiles();
    return format;
  }
}
