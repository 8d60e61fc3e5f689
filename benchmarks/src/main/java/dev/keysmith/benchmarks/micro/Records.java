package dev.keysmith.benchmarks.micro;

import dev.keysmith.benchmarks.peers.Carrier;
import dev.keysmith.benchmarks.rows.Input;
import dev.keysmith.benchmarks.rows.Row;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** Sample rows in one peer's bytes, with the serializers and comparators that its job would get. */
final class Records {
  /** Keys are in sorted order. The count is a power of two. */
  final Row[] rows;

  final Carrier carrier;
  private final @Nullable RawComparator<?> sortOrder;
  private final @Nullable RawComparator<?> groupOrder;
  private final Partitioner<Object, Object> partitioner;

  private final Serializer<Object> serializer;
  private final Deserializer<Object> deserializer;
  private final DataOutputBuffer out = new DataOutputBuffer();
  private final DataInputBuffer in = new DataInputBuffer();
  private final byte[] bytes;
  private final int[] offsets;
  private final Object reused;

  @SuppressWarnings("unchecked") // The carried class differs from peer to peer.
  Records(Contender peer, Shape shape) throws IOException {
    boolean key = Shape.KEYS.contains(shape);
    rows =
        (key ? Input.SORTED : Input.RANDOM)
            .rows(shape, key ? 4096 : shape == Shape.ARRAY ? 4 : 256)
            .toArray(Row[]::new);
    carrier = peer.binding().carrier(shape);

    Job job = Job.getInstance();
    if (key) {
      job.setMapOutputValueClass(NullWritable.class);
    } else {
      peer.binding().configureValue(job, shape);
    }
    peer.binding().configureKey(job, key ? shape : Shape.INTS);
    sortOrder = peer.hasOrder() ? job.getSortComparator() : null;
    groupOrder = peer.hasOrder() ? job.getGroupingComparator() : null;
    partitioner = partitionerOf(job);
    var carried = (Class<Object>) (key ? job.getMapOutputKeyClass() : job.getMapOutputValueClass());
    SerializationFactory serializations = new SerializationFactory(job.getConfiguration());
    serializer = serializations.getSerializer(carried);
    serializer.open(out);
    deserializer = serializations.getDeserializer(carried);
    deserializer.open(in);

    offsets = new int[rows.length + 1];
    for (int i = 0; i < rows.length; i++) {
      serializer.serialize(carrier.set(rows[i]));
      offsets[i + 1] = out.getLength();
    }
    bytes = Arrays.copyOf(out.getData(), out.getLength());
    in.reset(bytes, bytes.length);
    reused = deserializer.deserialize(null);
  }

  @SuppressWarnings("unchecked") // It takes the keys that the same binding makes.
  private static Partitioner<Object, Object> partitionerOf(Job job) throws IOException {
    try {
      return (Partitioner<Object, Object>)
          ReflectionUtils.newInstance(job.getPartitionerClass(), job.getConfiguration());
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  RawComparator<?> sortOrder() {
    return Objects.requireNonNull(sortOrder);
  }

  RawComparator<?> groupOrder() {
    return Objects.requireNonNull(groupOrder);
  }

  Partitioner<Object, Object> partitioner() {
    return partitioner;
  }

  boolean areOrdered() {
    return sortOrder != null && rows[0] instanceof Row.Key;
  }

  double bytesEach() {
    return (double) bytes.length / rows.length;
  }

  int compare(RawComparator<?> order, int i, int j) {
    return order.compare(
        bytes,
        offsets[i],
        offsets[i + 1] - offsets[i],
        bytes,
        offsets[j],
        offsets[j + 1] - offsets[j]);
  }

  /** Returns the size of the record. */
  int write(Object carried) throws IOException {
    out.reset();
    serializer.serialize(carried);
    return out.getLength();
  }

  /** Refills one object, as Hadoop does. */
  Object read(int i) throws IOException {
    in.reset(bytes, offsets[i], offsets[i + 1] - offsets[i]);
    return deserializer.deserialize(reused);
  }
}
