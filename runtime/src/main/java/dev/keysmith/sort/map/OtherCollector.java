package dev.keysmith.sort.map;

import dev.keysmith.io.ShuffleSettings;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import dev.keysmith.sort.engine.Workers;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The end of the pipeline where the sorter does not run: it turns rows back into the objects that a
 * collector takes. Hadoop's own only writes them, so it gets {@link ValueBytes}, and the reducer
 * gets the very bytes that the mapper's value wrote. A combiner or a user's collector may look at
 * values, so there each is read into a new object of the job's class.
 */
final class OtherCollector implements RowSink {
  private final MapOutputCollector<Object, Object> collector;
  private final Writable key;
  private final DataInputBuffer keyIn = new DataInputBuffer();
  private final ValueBytes valueBytes = new ValueBytes();

  /** Null where the collector gets {@link ValueBytes}. */
  private final @Nullable Deserializer<?> values;

  OtherCollector(MapOutputCollector.Context context) throws IOException {
    JobConf job = context.getJobConf();
    key = (Writable) ReflectionUtils.newInstance(job.getMapOutputKeyClass(), job);
    SerializationFactory serializations = new SerializationFactory(job);
    if (isHadoops(job)
        && !new ShuffleSettings(job).hasCombiner()
        && serializations.getSerialization(ValueBytes.class) != null) {
      // The mapper shares the job's configuration, and must still see its own value class there.
      JobConf copy = new JobConf(job);
      copy.setMapOutputValueClass(ValueBytes.class);
      values = null;
      collector =
          start(new MapOutputCollector.Context(context.getMapTask(), copy, context.getReporter()));
    } else {
      values = serializations.getDeserializer(job.getMapOutputValueClass());
      collector = start(context);
    }
  }

  private static boolean isHadoops(JobConf job) {
    return Arrays.stream(listedIn(job)).allMatch(MapTask.MapOutputBuffer.class::equals);
  }

  private static Class<?>[] listedIn(JobConf job) {
    Class<?>[] listed =
        job.getClasses(MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, PlanCollector.class);
    // Keysmith's own has had its turn.
    Arrays.asList(listed)
        .replaceAll(type -> type == PlanCollector.class ? MapTask.MapOutputBuffer.class : type);
    return listed;
  }

  /** Tries the job's list of collectors in turn, as Hadoop does. */
  @SuppressWarnings("unchecked") // A collector takes whatever the job's classes are.
  static <K, V> MapOutputCollector<K, V> start(MapOutputCollector.Context context)
      throws IOException {
    JobConf job = context.getJobConf();
    Exception last = null;
    for (Class<?> listed : listedIn(job)) {
      try {
        MapOutputCollector<K, V> collector =
            (MapOutputCollector<K, V>) ReflectionUtils.newInstance(listed, job);
        collector.init(context);
        return collector;
      } catch (IOException | ClassNotFoundException | RuntimeException e) {
        LoggerFactory.getLogger(OtherCollector.class)
            .info("{} did not start: {}", listed.getName(), e.toString());
        last = e;
      }
    }
    throw new IOException("None of the job's collectors started: " + last, last);
  }

  @Override
  public void add(Row row, int partition) throws IOException {
    keyIn.reset(row.bytes, row.keyAt(), row.valueAt() - row.keyAt());
    key.readFields(keyIn);
    valueBytes.row = row;
    try {
      collector.collect(key, values == null ? valueBytes : read(values, row), partition);
    } catch (InterruptedException e) {
      throw Workers.interrupted("The collector", e);
    }
  }

  /** Makes a new value each time, because a value's readFields may add to what it holds. */
  private static Object read(Deserializer<?> values, Row row) throws IOException {
    try (InputStream in =
        row.storedValue == null
            ? new ByteArrayInputStream(row.bytes, row.valueAt(), row.end - row.valueAt())
            : row.storedValue.open()) {
      values.open(in);
      return values.deserialize(null);
    }
  }

  @Override
  public void flush() throws IOException {
    try {
      collector.flush();
    } catch (InterruptedException e) {
      throw Workers.interrupted("The collector", e);
    } catch (ClassNotFoundException e) {
      throw new IOException("The collector needs a class that is missing", e);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      collector.close();
    } catch (InterruptedException e) {
      throw Workers.interrupted("The collector", e);
    }
  }

  /** Writes a row's value as it is. */
  static final class ValueBytes implements Writable {
    Row row = new Row();

    @Override
    public void write(DataOutput out) throws IOException {
      row.readValue(out::write);
    }

    @Override
    public void readFields(DataInput in) {
      throw new UnsupportedOperationException("Only a combiner reads values back");
    }
  }
}
