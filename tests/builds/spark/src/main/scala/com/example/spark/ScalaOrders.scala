package com.example.spark

import com.example.orders.{Order, OrderLines, OrderWritable}
import dev.keysmith.spark.KeysmithSpark
import org.apache.spark.SparkContext
import org.apache.spark.rdd.RDD
import scala.collection.JavaConverters._

/** Ranks orders from Scala. Takes INPUT OUTPUT. */
object ScalaOrders {
  def main(args: Array[String]): Unit = {
    val spark = new SparkContext()
    val orders: RDD[Order] = spark.textFile(args(0)).map(OrderLines.parse)

    val ranked: RDD[(Order, Int)] =
      KeysmithSpark
        .shuffle(orders, classOf[OrderWritable])
        .flatMapGroups[(Order, Int)](rows => rows.asScala.zipWithIndex.asJava)
        .rdd
    ranked
      .map { case (order, index) => OrderLines.format(order) + "\t" + (index + 1) }
      .saveAsTextFile(args(1) + "/ranked")

    // These need Kryo, since Order is not Serializable, and arrays of the right class.
    val best = KeysmithSpark.shuffle(orders, classOf[OrderWritable]).top(1).rows().rdd
    println("groups " + (best.collect(): Array[Order]).length)
    println("taken " + (ranked.map(identity).take(3): Array[(Order, Int)]).length)
    spark.stop()
  }
}
