package dev.keysmith.spark;

import dev.keysmith.hadoop.plan.Top;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.io.KeyType;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.range.RangeOrder;
import dev.keysmith.sort.range.Ranges;
import java.io.Serializable;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** What the tasks on both sides of a shuffle need to know. */
final class ShufflePlan<T> implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int NO_TOP = 0;

  final int partitions;
  private final Class<? extends BeanWritable<T>> keyClass;
  private final int topRows;
  private final boolean withTies;
  private final byte @Nullable [][] boundaries;
  private final @Nullable SerializableConfiguration conf;

  ShufflePlan(
      Class<? extends BeanWritable<T>> keyClass,
      int partitions,
      @Nullable Top top,
      byte @Nullable [][] boundaries,
      @Nullable SerializableConfiguration conf) {
    this.keyClass = keyClass;
    this.partitions = partitions;
    topRows = top == null ? NO_TOP : top.rows;
    withTies = top != null && top.withTies;
    this.boundaries = boundaries;
    this.conf = conf;
  }

  @SuppressWarnings("unchecked") // A generated class has the layout of its own bean.
  static <T> Layout<T> layoutOf(Class<? extends BeanWritable<T>> keyClass) {
    return (Layout<T>) KeyType.of(keyClass).layout();
  }

  Layout<T> layout() {
    return layoutOf(keyClass);
  }

  @Nullable Top top() {
    return topRows == NO_TOP ? null : new Top(topRows, withTies);
  }

  /** Null where rows are partitioned by their hash. */
  @Nullable Ranges ranges() {
    return boundaries == null ? null : new Ranges(new RangeOrder(layout(), null), boundaries);
  }

  /** Null unless the bean holds a {@code Configurable} Writable. */
  @Nullable Configuration conf() {
    return conf == null ? null : conf.value();
  }
}
