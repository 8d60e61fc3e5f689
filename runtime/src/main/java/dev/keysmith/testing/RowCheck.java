package dev.keysmith.testing;

import dev.keysmith.io.BeanWritable;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the faults of a port that one row shows by itself. */
final class RowCheck {
  private final JobSettings oldJob;
  private final JobSettings newJob;
  private final SampleRow row;

  RowCheck(JobSettings oldJob, JobSettings newJob, SampleRow row) {
    this.oldJob = oldJob;
    this.newJob = newJob;
    this.row = row;
  }

  static boolean sameInSets(@Nullable Object a, @Nullable Object b) {
    return Objects.equals(a, b) && Objects.hashCode(a) == Objects.hashCode(b);
  }

  /** Returns a message, or null if all is well. */
  @Nullable String findFault(BeanWritable<?> newKey, Object newValue) {
    if (row.beanClass == oldJob.keyClass && !writesAsTheOldKey(newKey.get())) {
      return "This key loses something in the shuffle: what get() returns does not write what the"
          + " old key wrote. A field that write() stores must not be transient.\n  "
          + row;
    }
    if (oldJob.printsKey && newJob.printsKey) {
      String printed = oldJob.readKey(row.inOldJob).toString();
      if (!printed.equals(row.printed)) {
        return String.format(
            "This key prints differently. The old job wrote \"%s\". Have the reducer write"
                + " key.get(), and leave the job's output key class as it was.\n  %s",
            printed, row);
      }
    }
    String fault = findHashingFault(newKey);
    return fault == null && newValue instanceof BeanWritable
        ? findHashingFault((BeanWritable<?>) newValue)
        : fault;
  }

  /** Ignores the order of the bytes, since an equal set or map may be written in another. */
  private boolean writesAsTheOldKey(Object bean) {
    byte[] written;
    try {
      written = oldJob.serialization.write(bean);
    } catch (NullPointerException lostField) {
      return false;
    }
    byte[] expected = row.inOldJob.bytes.clone();
    Arrays.sort(written);
    Arrays.sort(expected);
    return Arrays.equals(written, expected);
  }

  private @Nullable String findHashingFault(BeanWritable<?> writable) {
    Object bean = writable.get();
    Object twin = writable.get();
    if (!bean.equals(twin) || sameInSets(bean, twin)) {
      return null;
    }
    return String.format(
        "%s has equals without a matching hashCode, so a HashSet or HashMap would hold equal beans"
            + " twice. Keep both methods.\n  %s",
        bean.getClass().getName(), row);
  }
}
