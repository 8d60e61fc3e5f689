package com.example.spark;

import com.example.orders.OrderLines;
import com.example.orders.OrderWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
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
