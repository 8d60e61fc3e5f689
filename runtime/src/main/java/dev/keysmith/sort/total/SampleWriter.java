package dev.keysmith.sort.total;

import dev.keysmith.hadoop.plan.KeyOrder;
import dev.keysmith.hadoop.plan.RangeTicket;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.io.KeyType;
import dev.keysmith.sort.MapOutputClasses;
import dev.keysmith.sort.range.RangeOrder;
import dev.keysmith.sort.range.TaskSample;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/** Takes the rows of one task of the sampling job, and writes only a sample of their marks. */
final class SampleWriter extends RecordWriter<Object, Object>
    implements org.apache.hadoop.mapred.RecordWriter<Object, Object> {
  private final Configuration task;
  private final OutputStream file;
  private final Progressable progress;
  private final RangeTicket ticket;
  private final Class<?> keyClass;
  private final Class<?> valueClass;
  private final TaskSample sample;
  private final RowChecksum checksum = new RowChecksum();
  private final DataOutputStream checksumOut = new DataOutputStream(checksum);

  /** Null unless the real job may share this JVM, so that its rows will be compared with these. */
  private final @Nullable Serializer<Object> values;

  private boolean closed;

  @SuppressWarnings("unchecked") // Each value's class is checked as it arrives.
  SampleWriter(Configuration task, Path path, Progressable progress) throws IOException {
    this.task = task;
    this.progress = progress;
    ticket = RangeTicket.parse(task.get(SamplingJob.TICKET));
    keyClass = task.getClass(SamplingJob.KEY_CLASS, null);
    valueClass = task.getClass(SamplingJob.VALUE_CLASS, null);
    RangeOrder order = JobOrder.of(new KeyOrder(keyClass, task));
    int tasks = task.getInt(MRJobConfig.NUM_MAPS, 1);
    sample = new TaskSample(order, ticket.reducers, tasks, number(), TaskSample.MEMORY);
    values =
        FirstPass.inThisJvm(ticket.id) == null
            ? null
            : new SerializationFactory(task).getSerializer((Class<Object>) valueClass);
    if (values != null) {
      values.open(checksumOut);
    }
    // Now, because Tez commits only a task that has a file before its writer is closed.
    file = path.getFileSystem(task).create(path);
    // A mapper may build its rows from this number. The task is already running as map-only.
    task.setInt(MRJobConfig.NUM_REDUCES, ticket.reducers);
  }

  private int number() {
    return task.getInt(MRJobConfig.TASK_PARTITION, 0);
  }

  @Override
  public synchronized void write(Object key, Object value) throws IOException {
    progress.progress();
    MapOutputClasses.require("key", "map", keyClass, key);
    MapOutputClasses.require("value", "map", valueClass, value);
    BeanWritable<?> generated = (BeanWritable<?>) key;
    if (values != null) {
      checksum.beginRow();
      generated.write(checksumOut);
      values.serialize(value);
      checksum.endRow();
    }
    if (sample.picksNextRow()) {
      sample.add(KeyType.bytes(generated), KeyType.start(generated));
    }
  }

  @Override
  public void close(TaskAttemptContext unused) throws IOException {
    finish();
  }

  @Override
  public void close(Reporter unused) throws IOException {
    finish();
  }

  private synchronized void finish() throws IOException {
    if (closed) {
      return;
    }
    closed = true;
    task.setInt(MRJobConfig.NUM_REDUCES, 0);
    try (DataOutputStream out = new Secret(ticket.secret).encrypt(file)) {
      sample.write(out);
    }
    FirstPass here = FirstPass.inThisJvm(ticket.id);
    if (here != null) {
      here.checksums.put(number(), checksum.value());
    }
  }
}
