package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.hadoop.Keysmith;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableName;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.junit.jupiter.api.Test;

/** Keys in Hadoop's files, and what happens to those files when the class changes. */
class StoredDataTest extends LocalJobs {
  @Test
  void oneJobsSequenceFileIsTheNextOnesInput() throws Exception {
    Job first = job(Orders.FEW, 1, 1);
    Keysmith.configure(first, OrderWritable.class, NullWritable.class);
    first.setReducerClass(Reducer.class);
    writeSequenceFiles(first, OrderWritable.class);
    run(first);

    Job second = reading(FileOutputFormat.getOutputPath(first));
    second.setMapperClass(Mapper.class);
    Keysmith.configure(second, OrderWritable.class, NullWritable.class);

    assertThat(run(second).lines()).isEqualTo(Orders.FEW_GROUPED);
  }

  @Test
  void everyKeyIsFoundInTheMapFilesOfSeveralReducers() throws Exception {
    List<Order> rows = Orders.random(1, 600, 50, 100_000);
    Job job = job(rows, 1, 2);
    job.setMapperClass(NewApi.ParseWithValues.class);
    Keysmith.configure(job, OrderWritable.class, Text.class);
    job.setReducerClass(Reducer.class);
    job.setOutputFormatClass(MapFileOutputFormat.class);
    job.setOutputKeyClass(OrderWritable.class);
    job.setOutputValueClass(Text.class);
    job.getConfiguration().setBoolean("mapreduce.fileoutputcommitter.marksuccessfuljobs", false);
    run(job);

    MapFile.Reader[] parts =
        MapFileOutputFormat.getReaders(FileOutputFormat.getOutputPath(job), job.getConfiguration());
    for (Order row : rows) {
      assertThat(lookUp(parts, row)).hasToString(row.toString());
    }
    assertThat(lookUp(parts, Order.parse("o1 absent 1"))).isNull();
    for (MapFile.Reader part : parts) {
      part.close();
    }
  }

  private static Object lookUp(MapFile.Reader[] parts, Order order) throws IOException {
    return MapFileOutputFormat.getEntry(
        parts, new HashPartitioner<>(), new OrderWritable(order), new Text());
  }

  @Test
  void javaSerializationKeepsTheRecord() throws Exception {
    List<OrderWritable> keys = Orders.FEW.stream().map(OrderWritable::new).toList();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(keys);
    }

    List<?> back =
        (List<?>) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();

    assertThat(back).isEqualTo(keys).hasSameHashCodeAs(keys);
    assertThat(back).map(key -> ((OrderWritable) key).get()).isEqualTo(Orders.FEW);
  }

  static class Upgrade extends Mapper<OrderWritable, NullWritable, OrderV2Writable, NullWritable> {
    @Override
    protected void map(OrderWritable key, NullWritable value, Context context)
        throws IOException, InterruptedException {
      Order old = key.get();
      OrderV2 order = new OrderV2(old.orderId(), old.productId(), old.price(), "EUR");
      context.write(new OrderV2Writable(order), value);
    }
  }

  @Test
  void aMapOnlyJobMovesDataToAChangedClass() throws Exception {
    Path old = StoredFiles.write(conf(), newPath(), new OrderWritable(), Orders.parse("a x 2.50"));
    Job job = reading(old);
    job.setMapperClass(Upgrade.class);
    job.setNumReduceTasks(0);
    writeSequenceFiles(job, OrderV2Writable.class);

    Path moved = new Path(run(job).output().resolve("part-m-00000").toUri());

    assertThat(StoredFiles.read(conf(), moved, new OrderV2Writable()))
        .containsExactly(new OrderV2("a", "x", new BigDecimal("2.50"), "EUR"));
  }

  @Test
  void aRenamedClassReadsItsOldFilesOnceTheOldNameIsAnAlias() throws Exception {
    Path file = storedUnder("com.example.shop.orders.EntryWritable");

    assertThatThrownBy(() -> StoredFiles.read(conf(), file, new OrderWritable()))
        .hasStackTraceContaining("can't load class: com.example.shop.orders.EntryWritable");
    WritableName.addName(OrderWritable.class, "com.example.shop.orders.EntryWritable");
    assertThat(StoredFiles.read(conf(), file, new OrderWritable())).isEqualTo(Orders.FEW);
  }

  @Test
  void aClassThatChangedUnderTheSameNameRefusesItsOldFiles() throws Exception {
    Path file = storedUnder("dev.keysmith.tests.jobs.StaleWritable");
    WritableName.addName(OrderV2Writable.class, "dev.keysmith.tests.jobs.StaleWritable");
    Job job = reading(file);
    job.setMapperClass(Mapper.class);
    job.setNumReduceTasks(0);

    assertThat(failure(job)).contains("OrderV2", "layout");
  }

  /** Orders as a class of that name, since gone, would have stored them. */
  private Path storedUnder(String nameOfEqualLength) throws IOException {
    Path file = StoredFiles.write(conf(), newPath(), new OrderWritable(), Orders.FEW);
    String bytes =
        Files.readString(java.nio.file.Path.of(file.toUri()), StandardCharsets.ISO_8859_1);
    Path renamed = newPath();
    Files.writeString(
        java.nio.file.Path.of(renamed.toUri()),
        bytes.replace(OrderWritable.class.getName(), nameOfEqualLength),
        StandardCharsets.ISO_8859_1);
    return renamed;
  }

  private Job reading(Path input) throws IOException {
    Job job = job(List.of(), 0, 1);
    job.setInputFormatClass(SequenceFileInputFormat.class);
    FileInputFormat.setInputPaths(job, input);
    return job;
  }

  private static void writeSequenceFiles(Job job, Class<?> keyClass) {
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    job.setOutputKeyClass(keyClass);
    job.setOutputValueClass(NullWritable.class);
  }
}
