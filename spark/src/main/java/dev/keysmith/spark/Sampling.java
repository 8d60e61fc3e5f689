package dev.keysmith.spark;

import dev.keysmith.io.BeanWritable;
import dev.keysmith.layout.Layout;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.range.JobSample;
import dev.keysmith.sort.range.RangeOrder;
import dev.keysmith.sort.range.TaskSample;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.Function2;

/** The job that samples the input for {@code totalOrder()}. An instance is its tasks' function. */
final class Sampling<T> implements Function2<Integer, Iterator<T>, Iterator<byte[]>> {
  private static final long serialVersionUID = 1;

  /** The driver holds every task's sample. This keeps them well below Spark's limit on results. */
  private static final long ALL_SAMPLES = Math.min(2 * TaskSample.MEMORY, 128 << 20);

  private final Class<? extends BeanWritable<T>> keyClass;
  private final int partitions;
  private final int tasks;
  private final long memoryPerTask;

  private Sampling(Class<? extends BeanWritable<T>> keyClass, int partitions, int tasks) {
    this.keyClass = keyClass;
    this.partitions = partitions;
    this.tasks = tasks;
    memoryPerTask = ALL_SAMPLES / Math.max(1, tasks);
  }

  /** Runs the job, and returns where each range but the first begins. */
  static <T> byte[][] boundaries(
      JavaRDD<T> beans,
      Class<? extends BeanWritable<T>> keyClass,
      RangeOrder order,
      int partitions) {
    Sampling<T> sampling = new Sampling<>(keyClass, partitions, beans.getNumPartitions());
    // Spark registers byte[][] with Kryo, for a task's result; the Java API would send an Object[].
    List<byte[]> samples =
        beans
            .mapPartitionsWithIndex(sampling, false)
            .rdd()
            .retag(byte[].class)
            .toJavaRDD()
            .collect();
    JobSample all = new JobSample(order, partitions);
    try {
      all.read(
          samples.size(), task -> new DataInputStream(new ByteArrayInputStream(samples.get(task))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return all.cut();
  }

  @Override
  public Iterator<byte[]> call(Integer task, Iterator<T> beans) throws IOException {
    Layout<T> layout = ShufflePlan.layoutOf(keyClass);
    RowEncoder<T> encoder = new RowEncoder<>(layout);
    long memory = Math.min(memoryPerTask, TaskSample.MEMORY);
    TaskSample sample =
        new TaskSample(new RangeOrder(layout, null), partitions, tasks, task, memory);
    while (beans.hasNext()) {
      T bean = beans.next();
      if (sample.picksNextRow()) {
        Row row = encoder.encode(bean);
        sample.add(row.bytes, row.keyAt());
      }
    }
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    sample.write(new DataOutputStream(written));
    return Collections.singleton(written.toByteArray()).iterator();
  }
}
