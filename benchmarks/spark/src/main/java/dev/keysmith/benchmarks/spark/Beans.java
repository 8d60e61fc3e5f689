package dev.keysmith.benchmarks.spark;

import dev.keysmith.benchmarks.rows.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** A race's input: seeded beans, which one task for each core makes as they are read. */
final class Beans {
  private Beans() {}

  static JavaRDD<Row.Key> of(Scenario scenario, JavaSparkContext spark) {
    int slices = spark.defaultParallelism();
    return spark
        .parallelize(IntStream.range(0, slices).boxed().toList(), slices)
        .flatMap(slice -> slice(scenario, slice, scenario.rows() / slices));
  }

  private static Iterator<Row.Key> slice(Scenario scenario, int slice, int rows) {
    SplittableRandom random = new SplittableRandom(slice);
    IntFunction<Row.Key> ofGroup = group -> (Row.Key) scenario.shape().row(group, random);
    int groups = scenario.groups();
    return switch (scenario.input()) {
      case RANDOM -> generate(rows, index -> ofGroup.apply(random.nextInt(groups)));
      case SKEWED ->
          generate(rows, index -> ofGroup.apply((int) Math.pow(groups, random.nextDouble())));
      case SORTED -> generate(rows, sorted(ofGroup, slice * rows, scenario.rowsPerGroup()));
      case EQUAL ->
          Collections.nCopies(rows, (Row.Key) scenario.shape().row(1, new SplittableRandom(1)))
              .iterator();
    };
  }

  private static IntFunction<Row.Key> sorted(IntFunction<Row.Key> ofGroup, int first, int size) {
    List<Row.Key> group = new ArrayList<>();
    return index -> {
      if (index % size == 0) {
        group.clear();
        while (group.size() < size) {
          group.add(ofGroup.apply((first + index) / size));
        }
        group.sort(Row.Key::compareSorted);
      }
      return group.get(index % size);
    };
  }

  /** A stream's iterator would add a buffer, and so time, to every contender. */
  private static Iterator<Row.Key> generate(int count, IntFunction<Row.Key> row) {
    return new Iterator<>() {
      private int index;

      @Override
      public boolean hasNext() {
        return index < count;
      }

      @Override
      public Row.Key next() {
        return row.apply(index++);
      }
    };
  }
}
