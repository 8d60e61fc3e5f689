package dev.keysmith.testing;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.io.KeyType;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.aggregate.GroupMerger;
import dev.keysmith.sort.engine.Row;
import java.io.IOException;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Rows as they reach the reducer of a job that has only one. For a key with aggregates, they are
 * the totals.
 *
 * <pre>{@code
 * ReducerInput.of(OrderWritable.class, orders).reduce(new FirstProduct()).lines()
 * }</pre>
 *
 * @param <T> the key's bean
 * @param <K> the generated key
 * @param <V> the value
 */
public final class ReducerInput<T, K extends BeanWritable<T>, V> {
  private final Class<K> keyClass;
  private final Class<V> valueClass;
  private final JobConf conf;
  private final Serialization serialization;
  private final Layout<?> layout;
  private final K key;
  private final List<Map.Entry<byte[], byte[]>> rows = new ArrayList<>();

  private ReducerInput(Class<K> keyClass, Class<V> valueClass, Configuration settings) {
    this.keyClass = keyClass;
    this.valueClass = valueClass;
    conf = new JobConf(settings);
    Keysmith.configure(conf, keyClass, valueClass);
    requireNothingUndone(settings, conf);
    conf.setNumReduceTasks(1);
    layout = KeyType.of(keyClass).layout();
    if (layout.hasAggregates()) {
      // This class takes the plug-ins' place, and refuses what they would.
      Plan.applyIn(conf);
    }
    serialization = new Serialization(conf);
    key = ReflectionUtils.newInstance(keyClass, conf);
  }

  /** Makes a row of each bean, with {@code NullWritable} for its value. */
  public static <T, K extends BeanWritable<T>> ReducerInput<T, K, NullWritable> of(
      Class<K> keyClass, Iterable<? extends T> beans) {
    ReducerInput<T, K, NullWritable> input = of(keyClass, NullWritable.class);
    beans.forEach(bean -> input.add(bean, NullWritable.get()));
    return input;
  }

  /** Starts with no rows. */
  public static <T, K extends BeanWritable<T>, V> ReducerInput<T, K, V> of(
      Class<K> keyClass, Class<V> valueClass) {
    return of(keyClass, valueClass, new Configuration());
  }

  /**
   * Starts with no rows. The reducer gets a copy of the configuration, and any comparators and
   * serializers in it are used.
   *
   * @throws IllegalArgumentException if it is that of a job with {@code top} or another such call
   */
  public static <T, K extends BeanWritable<T>, V> ReducerInput<T, K, V> of(
      Class<K> keyClass, Class<V> valueClass, Configuration conf) {
    return new ReducerInput<>(keyClass, valueClass, conf);
  }

  /** Adds a row, in any order. The objects may then be reused. */
  public ReducerInput<T, K, V> add(T bean, V value) {
    Serialization.requireClass(valueClass, value, "The value");
    rows.add(
        new SimpleImmutableEntry<>(serialization.write(key.set(bean)), serialization.write(value)));
    return this;
  }

  /** Returns the beans of each {@code reduce} call, in order. */
  public List<List<T>> groups() {
    RawOrder grouping = new RawOrder(conf.getOutputValueGroupingComparator());
    List<List<T>> groups = new ArrayList<>();
    byte[] previous = null;
    for (Map.Entry<byte[], byte[]> row : sortedRows()) {
      if (previous == null || grouping.compare(previous, row.getKey()) != 0) {
        groups.add(new ArrayList<>());
      }
      previous = row.getKey();
      groups.get(groups.size() - 1).add(serialization.read(keyClass, previous).get());
    }
    return groups;
  }

  /** Runs a reducer over the rows, as a reduce task does. What it throws is passed on. */
  public <A, B> ReducerOutput<A, B> reduce(Reducer<? super K, ? super V, A, B> reducer)
      throws IOException, InterruptedException {
    return InMemoryTask.run(reducer, sortedRows(), new JobConf(conf));
  }

  private List<Map.Entry<byte[], byte[]>> sortedRows() {
    List<Map.Entry<byte[], byte[]>> sorted = new ArrayList<>(rows);
    sorted.sort(Map.Entry.comparingByKey(new RawOrder(conf.getOutputKeyComparator())));
    return layout.hasAggregates() ? totalsOf(sorted) : sorted;
  }

  private List<Map.Entry<byte[], byte[]>> totalsOf(List<Map.Entry<byte[], byte[]>> sorted) {
    GroupMerger merger = new GroupMerger(layout);
    List<Map.Entry<byte[], byte[]>> totals = new ArrayList<>();
    for (int next = 0; next < sorted.size(); ) {
      while (next < sorted.size() && merger.offer(sorted.get(next).getKey(), 0)) {
        next++;
      }
      Row total = merger.takeTotal();
      totals.add(
          new SimpleImmutableEntry<>(
              Arrays.copyOfRange(total.bytes, total.keyAt(), total.end), new byte[0]));
    }
    return totals;
  }

  /** {@code configure} drops what was chained on an earlier call, which changes a job's rows. */
  private static void requireNothingUndone(Configuration before, Configuration after) {
    for (String name : before.getValByRegex("^keysmith\\.").keySet()) {
      if (!before.get(name).equals(after.get(name))) {
        throw new IllegalArgumentException(
            "ReducerInput does not apply top, topWithTies or totalOrder, and this configuration"
                + " has one. Pass one without it, and add the rows that the reducer would get.");
      }
    }
  }
}
