package dev.keysmith.tests.sort;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.IFile;
import org.apache.hadoop.mapred.IndexRecord;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.SpillRecord;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.CryptoUtils;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.Progress;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * The job's collector in one of Hadoop's map tasks, with no job around it, and Hadoop's own reader
 * for what it writes. This makes a thousand partitions cheap, and lets a test make each call.
 */
final class MapRun {
  final JobConf job;
  final AtomicInteger signsOfLife = new AtomicInteger();
  final List<Float> sortShares = new ArrayList<>();
  final Progress sortPhase =
      new Progress() {
        @Override
        public synchronized void set(float share) {
          sortShares.add(share);
          super.set(share);
        }
      };
  final MapOutputCollector<Object, Object> collector;
  private final MapTask task;
  private final Task.TaskReporter reporter;

  @SuppressWarnings("unchecked")
  MapRun(JobConf job) throws IOException, ClassNotFoundException {
    this.job = job;
    task =
        new MapTask("job.xml", TaskAttemptID.forName("attempt_1_0001_m_000000_0"), 0, null, 1) {
          @Override
          public Progress getSortPhase() {
            return sortPhase;
          }
        };
    task.setConf(job);
    Task anyTask = task;
    reporter =
        anyTask.new TaskReporter(new Progress(), null) {
          @Override
          public void progress() {
            signsOfLife.incrementAndGet();
          }
        };
    Class<?> type = job.getClass(MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, null);
    collector = (MapOutputCollector<Object, Object>) ReflectionUtils.newInstance(type, job);
    collector.init(new MapOutputCollector.Context(task, job, reporter));
  }

  /** Runs as a user who alone has the key, as in a container. */
  static <T> T withSpillKey(PrivilegedExceptionAction<T> action) throws Exception {
    Credentials credentials = new Credentials();
    TokenCache.setEncryptedSpillKey(new byte[16], credentials);
    UserGroupInformation user = UserGroupInformation.createRemoteUser("task");
    user.addCredentials(credentials);
    return user.doAs(action);
  }

  MapRun collect(Workload workload) throws IOException, InterruptedException {
    int partitions = job.getNumReduceTasks();
    workload.emit(
        (key, value) -> collector.collect(key, value, Math.floorMod(key.hashCode(), partitions)));
    return this;
  }

  MapRun finish() throws IOException, InterruptedException, ClassNotFoundException {
    collector.flush();
    collector.close();
    return this;
  }

  long counter(Enum<?> name) {
    return reporter.getCounter(name).getValue();
  }

  List<java.nio.file.Path> files() throws IOException {
    try (Stream<java.nio.file.Path> all =
        Files.walk(java.nio.file.Path.of(job.get("hadoop.tmp.dir")))) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }

  List<String> transcript(boolean combined) throws IOException {
    List<String> lines = new ArrayList<>();
    SpillRecord index = index();
    assertThat(index.size()).isEqualTo(job.getNumReduceTasks());
    for (int partition = 0; partition < index.size(); partition++) {
      Transcript transcript = new Transcript(combined);
      read(index.getIndex(partition), transcript::add);
      lines.add("partition " + partition);
      lines.addAll(transcript.lines());
    }
    return lines;
  }

  SpillRecord index() throws IOException {
    return new SpillRecord(task.getMapOutputFile().getOutputIndexFile(), job);
  }

  void read(IndexRecord segment, BiConsumer<Row, BytesWritable> records) throws IOException {
    Path file = task.getMapOutputFile().getOutputFile();
    CompressionCodec codec =
        job.getCompressMapOutput()
            ? ReflectionUtils.newInstance(job.getMapOutputCompressorClass(null), job)
            : null;
    int padding = CryptoUtils.cryptoPadding(job);
    FSDataInputStream in = FileSystem.getLocal(job).getRaw().open(file);
    in.seek(segment.startOffset);
    IFile.Reader<Object, Object> reader =
        new IFile.Reader<>(
            job, CryptoUtils.wrapIfNecessary(job, in), segment.partLength - padding, codec, null);
    DataInputBuffer rawKey = new DataInputBuffer();
    DataInputBuffer rawValue = new DataInputBuffer();
    RowWritable key = new RowWritable();
    BytesWritable value = new BytesWritable();
    while (reader.nextRawKey(rawKey)) {
      key.readFields(rawKey);
      reader.nextRawValue(rawValue);
      value.readFields(rawValue);
      records.accept(key.get(), value);
    }
    reader.close();
    assertThat(reader.bytesRead + padding).as("the raw length").isEqualTo(segment.rawLength);
  }
}
