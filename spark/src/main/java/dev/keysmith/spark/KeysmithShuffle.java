package dev.keysmith.spark;

import dev.keysmith.codec.Trait;
import dev.keysmith.hadoop.plan.Top;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.range.RangeOrder;
import java.util.Iterator;
import java.util.Objects;
import org.apache.hadoop.conf.Configurable;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.rdd.ShuffledRDD;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.reflect.ClassTag;
import scala.reflect.ClassTag$;

/**
 * A shuffle that {@link #rows} or {@link #flatMapGroups} turns into an RDD. Like an RDD it never
 * changes: each of the other calls returns a new one.
 *
 * @param <T> the bean
 */
public final class KeysmithShuffle<T> {
  private static final int SPARKS_DEFAULT = 0;

  private final JavaRDD<? extends T> beans;
  private final Class<? extends BeanWritable<T>> keyClass;
  private final Layout<T> layout;
  private final int partitions;
  private final @Nullable Top top;

  /** Null unless the partitions are to be ranges. */
  private final @Nullable RangeOrder rangeOrder;

  KeysmithShuffle(JavaRDD<? extends T> beans, Class<? extends BeanWritable<T>> keyClass) {
    this.beans = beans;
    this.keyClass = keyClass;
    layout = ShufflePlan.layoutOf(keyClass);
    partitions = SPARKS_DEFAULT;
    top = null;
    rangeOrder = null;
  }

  private KeysmithShuffle(
      KeysmithShuffle<T> base, int partitions, @Nullable Top top, @Nullable RangeOrder rangeOrder) {
    beans = base.beans;
    keyClass = base.keyClass;
    layout = base.layout;
    this.partitions = partitions;
    this.top = top;
    this.rangeOrder = rangeOrder;
  }

  /**
   * Sets the number of the result's partitions. Without it, that is {@code
   * spark.default.parallelism} if it is set, or else the number of the input's.
   *
   * @throws IllegalArgumentException if {@code count} is less than 1
   */
  public KeysmithShuffle<T> partitions(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("A shuffle has 1 partition or more, not " + count + ".");
    }
    return new KeysmithShuffle<>(this, count, top, rangeOrder);
  }

  /**
   * Keeps only the first {@code n} rows of each group. Rows that cannot be among them are dropped
   * before the shuffle.
   *
   * @throws IllegalArgumentException if {@code n} is less than 1
   * @throws IllegalStateException if the bean has no {@code @GroupBy}, or has aggregates
   */
  public KeysmithShuffle<T> top(int n) {
    return with(new Top(n, false));
  }

  /**
   * As {@link #top}, and also the rows that equal the {@code n}th in every {@code @SortAsc} and
   * {@code @SortDesc} property.
   */
  public KeysmithShuffle<T> topWithTies(int n) {
    return with(new Top(n, true));
  }

  private KeysmithShuffle<T> with(Top wanted) {
    wanted.requireFits(layout);
    return new KeysmithShuffle<>(this, partitions, wanted, rangeOrder);
  }

  /**
   * Gives each partition a range of whole groups, so that the partitions in turn are one sorted
   * sequence. {@link #rows} and {@link #flatMapGroups} then run a job that samples the input.
   *
   * @throws IllegalStateException if no range could keep the bean's {@code @PartitionBy} properties
   *     together
   */
  public KeysmithShuffle<T> totalOrder() {
    return new KeysmithShuffle<>(this, partitions, top, new RangeOrder(layout, null));
  }

  /**
   * The rows, in partitions that are sorted and hold whole groups. Each is a new bean. If the bean
   * has aggregates, a group is one row, its total.
   */
  public JavaRDD<T> rows() {
    ShufflePlan<T> plan = plan();
    JavaRDD<T> rows = shuffledBlocks(plan).mapPartitions(new RowIterator.Factory<>(plan));
    // The Java API tags its results as Object, which makes Scala's collect fail with a bad cast.
    return rows.rdd().retag(layout.type()).toJavaRDD();
  }

  /**
   * Calls a function once for each group, with its rows in order, and gives all that the calls
   * return. The function may leave rows unread, or read them as its own result is read. After that
   * result has ended, the rows are gone.
   */
  public <R> JavaRDD<R> flatMapGroups(FlatMapFunction<Iterator<T>, R> function) {
    Objects.requireNonNull(function, "The function is null");
    ShufflePlan<T> plan = plan();
    return shuffledBlocks(plan).mapPartitions(new GroupResults.Factory<>(plan, function));
  }

  private ShufflePlan<T> plan() {
    int count = partitions == SPARKS_DEFAULT ? defaultPartitions() : partitions;
    return new ShufflePlan<>(
        keyClass,
        count,
        top,
        rangeOrder == null || count == 1
            ? null
            : Sampling.boundaries(widened(), keyClass, rangeOrder, count),
        Configurable.class.isAssignableFrom(keyClass) && layout.has(Trait.UNORDERED)
            ? new SerializableConfiguration(beans.context().hadoopConfiguration())
            : null);
  }

  /** As for {@code groupByKey}. */
  private int defaultPartitions() {
    return beans.context().getConf().contains("spark.default.parallelism")
        ? beans.context().defaultParallelism()
        : Math.max(1, beans.getNumPartitions());
  }

  private JavaRDD<Tuple2<Integer, Block>> shuffledBlocks(ShufflePlan<T> plan) {
    ClassTag<Integer> keyTag = ClassTag$.MODULE$.apply(Integer.class);
    ClassTag<Block> blockTag = ClassTag$.MODULE$.apply(Block.class);
    // A block's key is its partition's number, which is its own hash.
    return new ShuffledRDD<>(
            widened().mapPartitions(new OutgoingBlocks.Factory<>(plan)).rdd(),
            new HashPartitioner(plan.partitions),
            keyTag,
            blockTag,
            blockTag)
        .setSerializer(new BlockSerializer())
        .toJavaRDD();
  }

  @SuppressWarnings("unchecked") // An RDD only gives beans out.
  private JavaRDD<T> widened() {
    return (JavaRDD<T>) beans;
  }
}
