package com.example.spark;

import com.example.orders.Order;
import com.example.orders.OrderLines;
import com.example.orders.OrderWritable;
import dev.keysmith.spark.KeysmithSpark;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;

/**
 * Ranks orders while one executor is killed before the shuffle, and another after it. Takes INPUT
 * OUTPUT EVENTS, and leaves a file in the last folder for each death and each read of an input file.
 */
public final class DyingExecutors {
  private DyingExecutors() {}

  public static void main(String[] args) {
    String events = args[2];
    try (JavaSparkContext spark = new JavaSparkContext()) {
      JavaRDD<Order> orders =
          spark
              .textFile(args[0])
              .mapPartitions(
                  lines -> {
                    File.createTempFile("read", "", new File(events));
                    return lines;
                  })
              .map(new KillOnce(new File(events, "killed-before")))
              .map(OrderLines::parse);
      KeysmithSpark.shuffle(orders, OrderWritable.class)
          .partitions(4)
          .flatMapGroups(SparkOrders::ranked)
          .map(new KillOnce(new File(events, "killed-after")))
          .saveAsTextFile(args[1]);
    }
  }

  /** Kills its JVM in the middle of the third partition, unless the file says that one has died. */
  private static final class KillOnce implements Function<String, String> {
    private static final long serialVersionUID = 1;

    private final File event;
    private int lines;

    KillOnce(File event) {
      this.event = event;
    }

    @Override
    public String call(String line) throws IOException, InterruptedException {
      if (++lines == 20_000 && TaskContext.getPartitionId() == 2 && event.createNewFile()) {
        String process = ManagementFactory.getRuntimeMXBean().getName().split("@", -1)[0];
        new ProcessBuilder("bash", "-c", "kill -KILL " + process).start().waitFor();
        throw new AssertionError("The executor is still alive");
      }
      return line;
    }
  }
}
