package dev.keysmith.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.spark.api.java.JavaRDD;

/**
 * The lines of each of an RDD's partitions, and what its tasks spilled. A line starts with its
 * group.
 */
record Partitions(List<List<String>> lines, long bytesSpilled) {
  static Partitions of(JavaRDD<String> rdd) {
    JavaRDD<String> joined =
        rdd.mapPartitions(
            lines -> {
              StringJoiner text = new StringJoiner("\n");
              lines.forEachRemaining(text::add);
              return List.of(text.add(String.valueOf(LocalSpark.bytesSpilled())).toString())
                  .iterator();
            });
    List<List<String>> partitions = new ArrayList<>();
    long spilled = 0;
    // Kryo knows String[] without registration.
    for (String text : joined.rdd().retag(String.class).toJavaRDD().collect()) {
      List<String> lines = text.lines().toList();
      partitions.add(lines.subList(0, lines.size() - 1));
      spilled += Long.parseLong(lines.get(lines.size() - 1));
    }
    return new Partitions(partitions, spilled);
  }

  List<String> inTurn() {
    return lines.stream().flatMap(List::stream).toList();
  }

  /** Each partition must have all the expected lines of its groups, in order, and no others. */
  void assertWholeGroupsOf(List<String> expected) {
    Map<String, Integer> partitionOfGroup = new HashMap<>();
    List<List<String>> wanted = new ArrayList<>();
    for (List<String> partition : lines) {
      partition.forEach(line -> partitionOfGroup.put(groupOf(line), wanted.size()));
      wanted.add(new ArrayList<>());
    }
    for (String line : expected) {
      wanted.get(partitionOfGroup.getOrDefault(groupOf(line), 0)).add(line);
    }
    for (int i = 0; i < lines.size(); i++) {
      assertSame(lines.get(i), wanted.get(i));
    }
  }

  /** Shows the first difference, and not two long lists. */
  static void assertSame(List<String> actual, List<String> expected) {
    int at = 0;
    while (at < actual.size() && at < expected.size() && actual.get(at).equals(expected.get(at))) {
      at++;
    }
    assertThat(actual.subList(at, Math.min(actual.size(), at + 3)))
        .as("the lines from number %d on", at)
        .isEqualTo(expected.subList(at, Math.min(expected.size(), at + 3)));
  }

  private static String groupOf(String line) {
    return line.substring(0, line.indexOf(' '));
  }
}
