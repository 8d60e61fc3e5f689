package com.example.spark;

import com.example.orders.OrderLines;
import com.example.orders.OrderWritable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

/** Stores orders as keys, reads them back and shuffles them. Takes INPUT OUTPUT SERIALIZER... */
public final class SparkOrders {
  private SparkOrders() {}

  public static void main(String[] args) {
    for (int i = 2; i < args.length; i++) {
      SparkConf conf =
          new SparkConf()
              .setAppName("orders")
              .setMaster("local[2]")
              .set("spark.driver.host", "127.0.0.1")
              .set("spark.driver.bindAddress", "127.0.0.1")
              .set("spark.ui.enabled", "false")
              .set("spark.serializer", "org.apache.spark.serializer." + args[i]);
      try (JavaSparkContext spark = new JavaSparkContext(conf)) {
        String output = args[1] + "/" + args[i];
        store(spark, args[0], output + "/stored");
        shuffle(spark, output + "/stored", output);
        if (args[i].equals("KryoSerializer")) {
          distinct(output + "/distinct");
        }
      }
    }
  }

  private static void store(JavaSparkContext spark, String input, String file) {
    spark
        .textFile(input)
        .map(line -> new OrderWritable(OrderLines.parse(line)))
        .mapToPair(key -> new Tuple2<>(key, NullWritable.get()))
        .saveAsNewAPIHadoopFile(
            file, OrderWritable.class, NullWritable.class, SequenceFileOutputFormat.class);
  }

  /** Spark SQL compares Kryo's bytes, so equal keys must not show what they held before. */
  private static void distinct(String output) {
    List<OrderWritable> keys = new ArrayList<>();
    for (int length : new int[] {1, 100, 100_000}) {
      OrderWritable key = new OrderWritable(OrderLines.parse("1\t" + "x".repeat(length) + "\t1"));
      keys.add(key.set(OrderLines.parse("7\ttea\t2.50")));
    }
    SparkSession.builder()
        .config("spark.sql.shuffle.partitions", 2)
        .getOrCreate()
        .createDataset(keys, Encoders.kryo(OrderWritable.class))
        .distinct()
        .javaRDD()
        .saveAsTextFile(output);
  }

  private static void shuffle(JavaSparkContext spark, String file, String output) {
    JavaPairRDD<OrderWritable, Integer> orders =
        spark
            .sequenceFile(file, OrderWritable.class, NullWritable.class)
            .mapToPair(row -> new Tuple2<>(row._1().copy(), 1));
    orders.sortByKey(true, 3).keys().saveAsTextFile(output + "/sorted");
    orders
        .repartitionAndSortWithinPartitions(new HashPartitioner(3))
        .keys()
        .saveAsTextFile(output + "/grouped");
  }
}
