package dev.keysmith.benchmarks.spark;

import dev.keysmith.benchmarks.rows.HitWritable;
import dev.keysmith.benchmarks.rows.MeasurementWritable;
import dev.keysmith.benchmarks.rows.NoteWritable;
import dev.keysmith.benchmarks.rows.Order;
import dev.keysmith.benchmarks.rows.OrderWritable;
import dev.keysmith.benchmarks.rows.PairWritable;
import dev.keysmith.benchmarks.rows.Row;
import dev.keysmith.benchmarks.rows.Shape;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.spark.KeysmithShuffle;
import dev.keysmith.spark.KeysmithSpark;
import org.apache.spark.api.java.JavaRDD;

/** The races as a user of Keysmith writes them. */
final class WithKeysmith {
  private WithKeysmith() {}

  static JavaRDD<? extends Row.Key> result(Scenario scenario, JavaRDD<Row.Key> beans) {
    KeysmithShuffle<? extends Row.Key> shuffle =
        switch (scenario.goal()) {
          case SORT -> shuffle(scenario.shape(), beans);
          case TOP -> shuffle(scenario.shape(), beans).top(Goal.TOP_ROWS);
          case TOTALS ->
              KeysmithSpark.shuffle(
                  beans.map(line -> OrderTotal.of((Order) line)), OrderTotalWritable.class);
        };
    return shuffle.partitions(scenario.partitions()).rows();
  }

  private static KeysmithShuffle<? extends Row.Key> shuffle(Shape shape, JavaRDD<Row.Key> beans) {
    return switch (shape) {
      case ORDER -> shuffle(beans, OrderWritable.class);
      case INTS -> shuffle(beans, PairWritable.class);
      case URLS, CHINESE -> shuffle(beans, HitWritable.class);
      case TIES -> shuffle(beans, NoteWritable.class);
      case SENSOR -> shuffle(beans, MeasurementWritable.class);
      default -> throw new IllegalArgumentException(shape + " is not raced on Spark");
    };
  }

  @SuppressWarnings("unchecked") // The shape says what the beans are.
  private static <T extends Row.Key> KeysmithShuffle<T> shuffle(
      JavaRDD<Row.Key> beans, Class<? extends BeanWritable<T>> keyClass) {
    return KeysmithSpark.shuffle((JavaRDD<T>) beans, keyClass);
  }
}
