package com.example.spark;

import com.example.orders.Order;
import com.example.orders.OrderWritable;
import dev.keysmith.spark.KeysmithSpark;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.SplittableRandom;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Sorts many more rows than the heap holds, a third of them in one group. It takes their number,
 * fails if any are out of order, and prints what went in and what came out.
 */
public final class ManyOrders {
  private static final Comparator<Order> IN_GROUP =
      Comparator.comparing(Order::price).reversed().thenComparing(Order::productId);

  private ManyOrders() {}

  public static void main(String[] args) {
    int half = Integer.parseInt(args[0]) / 2;
    try (JavaSparkContext spark = new JavaSparkContext()) {
      JavaRDD<Order> orders =
          spark.parallelize(Arrays.asList(1, 2), 2).flatMap(seed -> generate(seed, half));
      System.out.println("heap " + (Runtime.getRuntime().maxMemory() >> 20));
      System.out.println("checksumIn " + orders.map(ManyOrders::hash).reduce(Long::sum));
      Tally total =
          KeysmithSpark.shuffle(orders, OrderWritable.class)
              .partitions(2)
              .flatMapGroups(rows -> Collections.singleton(new Tally(rows)).iterator())
              .reduce(Tally::followedBy);
      System.out.println("rows " + total.rows);
      System.out.println("checksumOut " + total.checksum);
      System.out.println("largestGroup " + total.largestGroup);
      System.out.println("megabytesSpilled " + (total.bytesSpilled >> 20));
    }
  }

  /** Sums up one group, and then those that follow it. */
  private static final class Tally implements Serializable {
    private static final long serialVersionUID = 1;

    private final int partition = TaskContext.getPartitionId();
    private final long bytesSpilled = TaskContext.get().taskMetrics().diskBytesSpilled();
    private String lastOrderId;
    private long rows = 1;
    private long checksum;
    private long largestGroup;

    Tally(Iterator<Order> group) {
      Order last = group.next();
      lastOrderId = last.orderId();
      checksum = hash(last);
      while (group.hasNext()) {
        Order next = group.next();
        require(next.orderId().equals(lastOrderId) && IN_GROUP.compare(last, next) <= 0);
        rows++;
        checksum += hash(next);
        last = next;
      }
      largestGroup = rows;
    }

    Tally followedBy(Tally next) {
      require(partition != next.partition || lastOrderId.compareTo(next.lastOrderId) < 0);
      lastOrderId = next.lastOrderId;
      rows += next.rows;
      checksum += next.checksum;
      largestGroup = Math.max(largestGroup, next.largestGroup);
      return this;
    }

    private void require(boolean inOrder) {
      if (!inOrder) {
        throw new IllegalStateException("A row is out of place at " + lastOrderId);
      }
    }
  }

  private static long hash(Order order) {
    long ids = (long) order.orderId().hashCode() << 32 ^ order.productId().hashCode();
    return new SplittableRandom(ids * 31 + order.price().hashCode()).nextLong();
  }

  private static Iterator<Order> generate(int seed, int count) {
    SplittableRandom random = new SplittableRandom(seed);
    return new Iterator<Order>() {
      private int made;

      @Override
      public boolean hasNext() {
        return made < count;
      }

      @Override
      public Order next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return new Order(
            made++ % 3 == 0 ? "order-large" : "order-" + random.nextInt(2_000_000),
            "product-" + random.nextInt(100_000),
            BigDecimal.valueOf(random.nextInt(100_000), 2));
      }
    };
  }
}
