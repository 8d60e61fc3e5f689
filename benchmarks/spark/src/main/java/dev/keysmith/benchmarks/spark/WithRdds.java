package dev.keysmith.benchmarks.spark;

import dev.keysmith.benchmarks.rows.Order;
import dev.keysmith.benchmarks.rows.Row;
import java.io.Serializable;
import java.util.Comparator;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** The races on Spark's RDDs, with keys that {@link KryoKeys} writes by hand. */
final class WithRdds {
  private WithRdds() {}

  /** For a top it gives every row, and the reader passes over those beyond the top. */
  static JavaRDD<? extends Row.Key> result(Scenario scenario, JavaRDD<Row.Key> beans) {
    return scenario.goal() == Goal.TOTALS
        ? totals(beans, scenario.partitions())
        : beans
            .<Row.Key, Void>mapToPair(
                bean ->
                    new Tuple2<>(bean instanceof Order line ? OrderInCents.of(line) : bean, null))
            .repartitionAndSortWithinPartitions(new ByGroup(scenario.partitions()), new KeyOrder())
            .keys();
  }

  /** Sums in place, so that merging a row allocates nothing. */
  private static JavaRDD<OrderTotal> totals(JavaRDD<Row.Key> beans, int partitions) {
    return beans
        .mapToPair(
            bean -> {
              long cents = OrderInCents.centsOf((Order) bean);
              return new Tuple2<>(((Order) bean).orderId(), new long[] {cents, 1, cents});
            })
        .reduceByKey(
            (total, more) -> {
              total[0] += more[0];
              total[1] += more[1];
              total[2] = Math.max(total[2], more[2]);
              return total;
            },
            partitions)
        .map(total -> new OrderTotal(total._1(), total._2()[0], total._2()[1], total._2()[2]));
  }

  private static final class ByGroup extends Partitioner {
    private static final long serialVersionUID = 1;

    private final int partitions;

    ByGroup(int partitions) {
      this.partitions = partitions;
    }

    @Override
    public int numPartitions() {
      return partitions;
    }

    @Override
    public int getPartition(Object key) {
      return (((Row.Key) key).groupHash() & Integer.MAX_VALUE) % partitions;
    }
  }

  /** Unlike Keysmith, it breaks no ties. */
  private static final class KeyOrder implements Comparator<Row.Key>, Serializable {
    private static final long serialVersionUID = 1;

    @Override
    public int compare(Row.Key a, Row.Key b) {
      return a.compareSorted(b);
    }
  }
}
