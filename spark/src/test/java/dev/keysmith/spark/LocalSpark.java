package dev.keysmith.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;

/** Real Spark in this JVM, on loopback, with two task threads. */
final class LocalSpark {
  private LocalSpark() {}

  /** Spark's defaults, except that a task which leaks memory fails. */
  static SparkConf defaults(Path folder) {
    return new SparkConf()
        .setAppName("test")
        .setMaster("local[2]")
        .set("spark.driver.host", "127.0.0.1")
        .set("spark.driver.bindAddress", "127.0.0.1")
        .set("spark.ui.enabled", "false")
        .set("spark.local.dir", folder.toString())
        .set("spark.unsafe.exceptionOnMemoryLeak", "true");
  }

  /** Leaves the tasks about this much memory between them. */
  static SparkConf withMemory(Path folder, int megabytes) {
    // Spark sets 300 MiB aside, and shares out a fraction of the rest.
    double fraction =
        (double) (megabytes << 20) / (double) (Runtime.getRuntime().maxMemory() - (300 << 20));
    return defaults(folder)
        .set("spark.memory.fraction", String.valueOf(fraction))
        .set("spark.buffer.pageSize", "64k");
  }

  static JavaSparkContext start(SparkConf conf) {
    return new JavaSparkContext(conf);
  }

  /** In a task: what it has spilled so far, as Spark's UI would show it. */
  static long bytesSpilled() {
    return TaskContext.get().taskMetrics().diskBytesSpilled();
  }

  /** In a task: what Spark's memory manager has granted it. */
  static long memoryHeld() {
    return TaskContext.get().taskMemoryManager().getMemoryConsumptionForThisTask();
  }

  static List<Path> spillFiles(Path folder) {
    return files(folder, "temp_local_");
  }

  static List<Path> shuffleFiles(Path folder) {
    return files(folder, "shuffle_");
  }

  private static List<Path> files(Path folder, String prefix) {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.getFileName().toString().startsWith(prefix)).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
