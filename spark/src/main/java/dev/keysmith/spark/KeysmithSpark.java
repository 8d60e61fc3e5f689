package dev.keysmith.spark;

import dev.keysmith.io.BeanWritable;
import java.util.Objects;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.rdd.RDD;

/**
 * Shuffles beans by their annotations.
 *
 * <pre>{@code
 * JavaRDD<Order> sorted = KeysmithSpark.shuffle(orders, OrderWritable.class).rows();
 * }</pre>
 */
public final class KeysmithSpark {
  private KeysmithSpark() {}

  /**
   * Describes a shuffle that brings each group together, in the declared order. The beans need not
   * be {@code Serializable}.
   *
   * @param keyClass the class that was generated from the bean
   * @throws IllegalArgumentException if that class cannot be a key
   */
  public static <T> KeysmithShuffle<T> shuffle(
      JavaRDD<? extends T> beans, Class<? extends BeanWritable<T>> keyClass) {
    Objects.requireNonNull(beans, "The RDD of beans is null");
    Objects.requireNonNull(keyClass, "The generated class is null");
    return new KeysmithShuffle<>(beans, keyClass);
  }

  /** The same, for Scala's RDD. */
  public static <T> KeysmithShuffle<T> shuffle(
      RDD<? extends T> beans, Class<? extends BeanWritable<T>> keyClass) {
    return shuffle(Objects.requireNonNull(beans, "The RDD of beans is null").toJavaRDD(), keyClass);
  }
}
