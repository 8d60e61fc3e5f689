package com.example.spark;

import com.example.orders.Order;
import com.example.orders.OrderLines;
import com.example.orders.OrderWritable;
import dev.keysmith.spark.KeysmithSpark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import scala.Tuple2;

/** The manual's Spark page. Takes INPUT OUTPUT, and writes a folder for each result. */
public final class SparkOrders {
  private SparkOrders() {}

  public static void main(String[] args) {
    String output = args[1] + "/";
    try (SparkSession session = SparkSession.builder().getOrCreate()) {
      JavaSparkContext spark = JavaSparkContext.fromSparkContext(session.sparkContext());
      System.out.println("spark " + spark.version());
      System.out.println("java " + System.getProperty("java.specification.version"));
      store(spark.textFile(args[0]).map(OrderLines::parse), output + "stored");
      JavaRDD<Order> orders = load(spark, output + "stored");

      dearest(orders).saveAsTextFile(output + "dearest");
      topTwo(orders).map(OrderLines::format).saveAsTextFile(output + "top");
      KeysmithSpark.shuffle(orders, OrderWritable.class)
          .partitions(3)
          .totalOrder()
          .flatMapGroups(SparkOrders::ranked)
          .saveAsTextFile(output + "ranked");
      totals(orders)
          .map(total -> total.orderId + "\t" + total.amount + "\t" + total.lines)
          .saveAsTextFile(output + "totals");
      throughDataset(session, orders).write().option("sep", "\t").csv(output + "dataset");
      writablesAsKeys(session, orders, output);
    }
  }

  private static JavaRDD<String> dearest(JavaRDD<Order> orders) {
    JavaRDD<String> dearest =
        KeysmithSpark.shuffle(orders, OrderWritable.class)
            .flatMapGroups(
                rows -> {
                  Order first = rows.next();
                  return Collections.singleton(first.orderId() + "\t" + first.price()).iterator();
                });
    return dearest;
  }

  private static JavaRDD<Order> topTwo(JavaRDD<Order> orders) {
    JavaRDD<Order> topTwo = KeysmithSpark.shuffle(orders, OrderWritable.class).top(2).rows();
    return topTwo;
  }

  private static JavaRDD<Revenue> totals(JavaRDD<Order> orders) {
    JavaRDD<Revenue> lines = orders.map(order -> new Revenue(order.orderId(), order.price(), 1));
    JavaRDD<Revenue> totals = KeysmithSpark.shuffle(lines, RevenueWritable.class).rows();
    return totals;
  }

  static Iterator<String> ranked(Iterator<Order> rows) {
    List<String> lines = new ArrayList<>();
    rows.forEachRemaining(order -> lines.add(OrderLines.format(order) + "\t" + (lines.size() + 1)));
    return lines.iterator();
  }

  private static void store(JavaRDD<Order> orders, String folder) {
    orders
        .mapToPair(order -> new Tuple2<>(new OrderWritable(order), NullWritable.get()))
        .saveAsNewAPIHadoopFile(
            folder, OrderWritable.class, NullWritable.class, SequenceFileOutputFormat.class);
  }

  private static JavaRDD<Order> load(JavaSparkContext spark, String folder) {
    JavaRDD<Order> orders =
        spark
            .sequenceFile(folder, OrderWritable.class, NullWritable.class)
            .map(row -> row._1().get());
    return orders;
  }

  private static Dataset<Row> throughDataset(SparkSession session, JavaRDD<Order> input) {
    Dataset<Row> table = toDataset(session, input);
    JavaRDD<Order> orders =
        table
            .javaRDD()
            .map(row -> new Order(row.getString(0), row.getString(1), row.getDecimal(2)));
    return toDataset(session, KeysmithSpark.shuffle(orders, OrderWritable.class).rows());
  }

  private static Dataset<Row> toDataset(SparkSession session, JavaRDD<Order> orders) {
    Dataset<Row> table =
        session.createDataFrame(
            orders.map(
                order -> RowFactory.create(order.orderId(), order.productId(), order.price())),
            StructType.fromDDL("orderId STRING, productId STRING, price DECIMAL(12, 2)"));
    return table;
  }

  /** Spark SQL compares Kryo's bytes, so equal keys must not show what they held before. */
  private static void writablesAsKeys(SparkSession session, JavaRDD<Order> orders, String output) {
    orders
        .map(OrderWritable::new)
        .sortBy(key -> key, true, 3)
        .saveAsTextFile(output + "sorted-by-spark");

    List<OrderWritable> keys = new ArrayList<>();
    for (int length : new int[] {1, 100, 100_000}) {
      String product = String.join("", Collections.nCopies(length, "x"));
      OrderWritable key = new OrderWritable(OrderLines.parse("1\t" + product + "\t1"));
      keys.add(key.set(OrderLines.parse("7\ttea\t2.50")));
    }
    session
        .createDataset(keys, Encoders.kryo(OrderWritable.class))
        .distinct()
        .javaRDD()
        .saveAsTextFile(output + "distinct");
  }
}
