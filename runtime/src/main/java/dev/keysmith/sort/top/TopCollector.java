package dev.keysmith.sort.top;

import dev.keysmith.io.BeanWritable;
import dev.keysmith.io.KeyType;
import dev.keysmith.layout.Layout;
import java.io.IOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Holds each group's best rows back from the job's collector, and drops those that they beat. When
 * its memory is full it hands them over and starts again, so it may pass too many, never too few.
 *
 * @param <V> the map output value
 */
@SuppressWarnings("NullAway.Init") // Hadoop calls init first.
public final class TopCollector<V> implements MapOutputCollector<Object, V> {
  private static final Logger LOG = LoggerFactory.getLogger(TopCollector.class);

  /** The filter takes one part in this many of the sort buffer. */
  private static final int BUFFER_PARTS = 4;

  /** Filtering pays if it drops one row in this many. */
  private static final int WORTHWHILE = 4;

  /** After a round that did not pay, this many times its rows go by unfiltered. */
  private static final int REST = 16;

  private final DataOutputBuffer valueOut = new DataOutputBuffer();
  private final DataInputBuffer rowIn = new DataInputBuffer();
  private MapOutputCollector<Object, V> sorter;
  private Task.TaskReporter reporter;
  private Class<V> valueClass;
  private Serializer<V> serializer;
  private Deserializer<V> deserializer;
  private BeanWritable<?> heldKey;
  private @Nullable V heldValue;
  private @Nullable Contenders contenders;
  private @Nullable Exception failure;
  private int reducers;
  private long offered;
  private long resting;

  /** Hadoop makes one for each map task. */
  public TopCollector() {}

  @Override
  @SuppressWarnings("unchecked") // The job's value class is V.
  public void init(Context context) throws IOException {
    Layout<?> layout = Top.checkedLayout(context.getJobConf());
    JobConf conf = Top.withoutCombiner(context.getJobConf());
    Top.COLLECTOR.unwrap(conf);
    int megabytes = conf.getInt(MRJobConfig.IO_SORT_MB, 100);
    conf.setInt(MRJobConfig.IO_SORT_MB, megabytes - megabytes / BUFFER_PARTS);

    reporter = context.getReporter();
    reducers = conf.getNumReduceTasks();
    heldKey = (BeanWritable<?>) ReflectionUtils.newInstance(conf.getMapOutputKeyClass(), conf);
    valueClass = (Class<V>) conf.getMapOutputValueClass();
    SerializationFactory serializations = new SerializationFactory(conf);
    if (serializations.getSerialization(valueClass) == null) {
      throw new IOException("Nothing in io.serializations can write a " + valueClass.getName());
    }
    serializer = serializations.getSerializer(valueClass);
    serializer.open(valueOut);
    deserializer = serializations.getDeserializer(valueClass);
    deserializer.open(rowIn);
    sorter = firstThatStarts(new Context(context.getMapTask(), conf, reporter));
    contenders = new Contenders(Top.of(conf), layout, megabytes * ((1 << 20) / BUFFER_PARTS));
  }

  /** The job's collectors are a list to try in turn. */
  @SuppressWarnings("unchecked") // A collector takes whatever the job's classes are.
  private MapOutputCollector<Object, V> firstThatStarts(Context context) throws IOException {
    JobConf conf = context.getJobConf();
    Exception last = null;
    for (Class<?> listed :
        conf.getClasses(
            MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, MapTask.MapOutputBuffer.class)) {
      try {
        MapOutputCollector<Object, V> collector =
            (MapOutputCollector<Object, V>) ReflectionUtils.newInstance(listed, conf);
        collector.init(context);
        return collector;
      } catch (IOException | ClassNotFoundException | RuntimeException e) {
        LOG.info("{} did not start: {}", listed.getName(), e.toString());
        last = e;
      }
    }
    throw new IOException("None of the job's collectors started: " + last, last);
  }

  @Override
  public synchronized void collect(Object key, V value, int partition)
      throws IOException, InterruptedException {
    checkFailure();
    if (resting > 0) {
      resting--;
      sorter.collect(key, value, partition);
    } else if (contenders == null
        || key.getClass() != heldKey.getClass()
        || value.getClass() != valueClass
        || partition < 0
        || partition >= reducers) {
      // The sorter has the right words for these.
      sorter.collect(key, value, partition);
    } else {
      offer(contenders, (BeanWritable<?>) key, value, partition);
    }
  }

  private void offer(Contenders held, BeanWritable<?> key, V value, int partition)
      throws IOException, InterruptedException {
    reporter.progress();
    if (held.admits(KeyType.bytes(key), KeyType.start(key), partition)) {
      valueOut.reset();
      serializer.serialize(value);
      if (!held.add(valueOut.getData(), valueOut.getLength())) {
        handOver(held);
        sorter.collect(key, value, partition);
        return;
      }
    }
    offered++;
  }

  private void handOver(Contenders held) throws IOException, InterruptedException {
    long round = offered;
    offered = 0;
    long dropped;
    try {
      dropped = round - held.drain(this::pass);
    } catch (IOException | InterruptedException | RuntimeException e) {
      failure = e;
      throw e;
    }
    reporter.getCounter(TopCounter.ROWS_DROPPED_BEFORE_SHUFFLE).increment(dropped);
    resting = dropped * WORTHWHILE < round ? round * REST : 0;
  }

  /** A mapper may catch what a write throws, but the rows that were held are then gone. */
  private void checkFailure() throws IOException {
    if (failure != null) {
      throw new IOException("top(n) could not pass on the rows that it held: " + failure, failure);
    }
  }

  private void pass(byte[] row, int at, int length, int partition)
      throws IOException, InterruptedException {
    rowIn.reset(row, at, length);
    heldKey.readFields(rowIn);
    heldValue = deserializer.deserialize(heldValue);
    sorter.collect(heldKey, heldValue, partition);
  }

  @Override
  public synchronized void flush()
      throws IOException, InterruptedException, ClassNotFoundException {
    Contenders held = contenders;
    // Hadoop calls this again if it throws, and the sorter must then get its turn to clean up.
    contenders = null;
    if (held != null) {
      handOver(held);
    }
    sorter.flush();
    checkFailure();
  }

  @Override
  public synchronized void close() throws IOException, InterruptedException {
    contenders = null;
    sorter.close();
  }
}
