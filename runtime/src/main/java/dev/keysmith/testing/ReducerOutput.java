package dev.keysmith.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.jspecify.annotations.Nullable;

/**
 * What a reducer wrote, as it was at the time: reducers reuse their objects.
 *
 * @param <K> the output key
 * @param <V> the output value
 */
public final class ReducerOutput<K, V> {
  private final Counters counters;
  private final Serialization serialization;
  private final DataOutputBuffer text = new DataOutputBuffer();
  private final RecordWriter<K, V> textWriter;
  private final List<Supplier<Map.Entry<K, V>>> rows = new ArrayList<>();

  ReducerOutput(Configuration conf, Counters counters) {
    this.counters = counters;
    serialization = new Serialization(conf);
    textWriter =
        new TextFormat<K, V>()
            .writer(text, conf.get("mapreduce.output.textoutputformat.separator", "\t"));
  }

  /** Returns the lines that {@code TextOutputFormat} would have written. */
  public List<String> lines() {
    String all = new String(text.getData(), 0, text.getLength(), UTF_8);
    return new BufferedReader(new StringReader(all)).lines().collect(Collectors.toList());
  }

  /**
   * Returns a copy of each key and value.
   *
   * @throws IllegalStateException if one is neither null, a {@code String}, nor of a class that
   *     Hadoop can serialize
   */
  public List<Map.Entry<K, V>> rows() {
    return rows.stream().map(Supplier::get).collect(Collectors.toList());
  }

  /** Returns the reducer's own counters, and Hadoop's for reduce input and output. */
  public Counters counters() {
    return counters;
  }

  RecordWriter<K, V> writer() {
    return new RecordWriter<K, V>() {
      @Override
      public void write(K key, V value) throws IOException, InterruptedException {
        textWriter.write(key, value);
        Supplier<K> keyCopy = snapshot(key);
        Supplier<V> valueCopy = snapshot(value);
        rows.add(() -> new SimpleImmutableEntry<>(keyCopy.get(), valueCopy.get()));
        counters.findCounter(TaskCounter.REDUCE_OUTPUT_RECORDS).increment(1);
      }

      @Override
      public void close(TaskAttemptContext context) {}
    };
  }

  /** Fails only when it is read, because text output takes objects that cannot be copied. */
  private <T> Supplier<T> snapshot(@Nullable T object) {
    if (object == null || object instanceof String) {
      return () -> object;
    }
    Class<T> type = Serialization.classOf(object);
    try {
      byte[] bytes = serialization.write(object);
      return () -> serialization.read(type, bytes);
    } catch (RuntimeException e) {
      return () -> {
        throw new IllegalStateException(
            "The reducer wrote a " + type.getName() + " that cannot be copied. Use lines().", e);
      };
    }
  }

  /** Only a subclass can reach Hadoop's line writer. */
  private static final class TextFormat<K, V> extends TextOutputFormat<K, V> {
    RecordWriter<K, V> writer(DataOutputStream out, String separator) {
      return new LineRecordWriter<>(out, separator);
    }
  }
}
