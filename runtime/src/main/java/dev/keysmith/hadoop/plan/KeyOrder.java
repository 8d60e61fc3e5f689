package dev.keysmith.hadoop.plan;

import dev.keysmith.io.KeyType;
import dev.keysmith.io.ShuffleSettings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.util.ReflectionUtils;

/** The two comparators by which a job sorts and groups its generated key. */
public final class KeyOrder {
  public final KeyType key;
  public final RawComparator<?> sorting;
  public final RawComparator<?> grouping;

  /** Finds them as Hadoop would, but looks through the {@link GroupingTripwire}. */
  public KeyOrder(Class<?> keyClass, Configuration conf) {
    ShuffleSettings job = new ShuffleSettings(conf);
    key = KeyType.of(keyClass);
    Class<?> sort = job.sortComparator();
    Class<?> group = job.groupComparator();
    sorting =
        sort == null
            ? WritableComparator.get(keyClass.asSubclass(WritableComparable.class), conf)
            : make(sort, conf);
    grouping =
        group == null
            ? sorting
            : make(group == GroupingTripwire.class ? key.groupComparator() : group, conf);
  }

  private static RawComparator<?> make(Class<?> comparator, Configuration conf) {
    return (RawComparator<?>) ReflectionUtils.newInstance(comparator, conf);
  }

  /** Whether both are the key's generated ones, so that the bytes alone give the order. */
  public boolean isDeclared() {
    return key.sortComparator().isInstance(sorting) && key.groupComparator().isInstance(grouping);
  }

  @Override
  public String toString() {
    return sorting.getClass().getName() + " and " + grouping.getClass().getName();
  }
}
