package dev.keysmith.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows can be read on disk exactly when encryption is off. */
class EncryptionTest {
  @TempDir static Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void spillsAndShuffleFilesFollowSparksSetting(boolean encrypted) {
    SparkConf conf =
        LocalSpark.withMemory(folder, 2)
            .set("spark.io.encryption.enabled", String.valueOf(encrypted))
            // Compression alone could hide the marker.
            .set("spark.shuffle.compress", "false")
            .set("spark.shuffle.spill.compress", "false");
    Sales sales = new Sales(15_000);
    try (JavaSparkContext spark = LocalSpark.start(conf)) {
      JavaRDD<String> lines =
          KeysmithSpark.shuffle(sales.in(spark), SaleWritable.class)
              .partitions(1)
              .rows()
              .mapPartitions(
                  rows -> {
                    List<String> read = new ArrayList<>(List.of(rows.next().line()));
                    assertThat(showMarker(LocalSpark.spillFiles(folder))).isEqualTo(!encrypted);
                    assertThat(showMarker(LocalSpark.shuffleFiles(folder))).isEqualTo(!encrypted);
                    rows.forEachRemaining(sale -> read.add(sale.line()));
                    return read.iterator();
                  });
      Partitions.assertSame(lines.collect(), Oracle.sortedLines(sales.all()));
    }
  }

  private static boolean showMarker(List<Path> files) throws IOException {
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      if (Files.readString(file, ISO_8859_1).contains(Sales.MARKER)) {
        return true;
      }
    }
    return false;
  }
}
