package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SetFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.join.CompositeInputFormat;
import org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.partition.InputSampler;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;
import org.junit.jupiter.api.Test;

/** Without configure, a shuffle that would make wrong groups fails, and nothing else does. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each inherit a Context.
class GuardTest extends LocalJobs {
  private static final String ADVICE = "Add Keysmith.configure(job, OrderWritable.class";
  private static final List<Order> SORTED = Orders.FEW.stream().sorted(Orders.DECLARED).toList();

  @WritableBean
  record Length(@SortDesc int characters) {}

  static class Counting extends NewApi.ParseOrders {
    static final AtomicInteger STARTED = new AtomicInteger();

    @Override
    protected void setup(Context context) {
      STARTED.incrementAndGet();
    }
  }

  @Test
  void failsBeforeTheFirstMapperStartsWhenTheKeyIsOnlyTheOutputKeyClass() throws Exception {
    Job job = unconfigured(Orders.FEW, 1);
    job.setMapperClass(Counting.class);

    assertThat(failure(job)).contains(ADVICE);
    assertThat(Counting.STARTED).hasValue(0);
  }

  @Test
  void failsWhenOnlyTheGeneratedSortComparatorIsNamed() throws Exception {
    Job job = unconfigured(Orders.FEW, 1);
    job.setSortComparatorClass(OrderWritable.SortComparator.class);

    assertThat(failure(job)).contains(ADVICE);
  }

  @Test
  void failsInTheOldApi() throws Exception {
    JobConf job = oldJob(Orders.FEW, 1, 1);
    job.setMapOutputKeyClass(OrderWritable.class);
    job.setMapOutputValueClass(OrderWritable.class);

    assertThat(failure(job)).contains(ADVICE);
  }

  @Test
  void failsInAChain() throws Exception {
    Job job = job(Orders.FEW, 1, 1);
    ChainMapper.addMapper(
        job,
        NewApi.ParseOrders.class,
        LongWritable.class,
        Text.class,
        OrderWritable.class,
        NullWritable.class,
        new Configuration(false));

    assertThat(failure(job)).contains(ADVICE);
  }

  @Test
  void aSortComparatorOfTheUsersOwnIsLeftAlone() throws Exception {
    Job job = unconfigured(Orders.parse("a x 2", "a y 1"), 1);
    job.setSortComparatorClass(Custom.Backwards.class);

    assertThat(run(job).lines()).containsExactly("a y 1", "a x 2");
  }

  static class ToLengths extends Mapper<LongWritable, Text, Object, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new GuardTest_LengthWritable(new Length(line.getLength())), NullWritable.get());
    }
  }

  @Test
  void aKeyWhoseComparatorsCannotDifferNeedsNoCall() throws Exception {
    Job job = unconfigured(List.of("a", "bbb", "c"), 1);
    job.setMapperClass(ToLengths.class);
    job.setOutputKeyClass(GuardTest_LengthWritable.class);

    assertThat(run(job).lines())
        .containsExactly("Length[characters=3]", "Length[characters=1],Length[characters=1]");
  }

  @Test
  void aMapOnlyJobWritesText() throws Exception {
    assertThat(run(unconfigured(Orders.parse("a x 2"), 0)).lines()).containsExactly("a\tx\t2");
  }

  @Test
  void aMapOnlyJobWritesAMapFile() throws Exception {
    Job job = unconfigured(SORTED, 0);
    job.setOutputFormatClass(MapFileOutputFormat.class);

    assertThat(stored(run(job), "part-m-00000/data")).isEqualTo(SORTED);
  }

  static class ToValues extends Mapper<LongWritable, Text, LongWritable, OrderWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(offset, new OrderWritable(Order.parse(line)));
    }
  }

  static class ToKeys extends Reducer<LongWritable, OrderWritable, OrderWritable, NullWritable> {
    @Override
    protected void reduce(LongWritable offset, Iterable<OrderWritable> values, Context context)
        throws IOException, InterruptedException {
      context.write(values.iterator().next(), NullWritable.get());
    }
  }

  @Test
  void aJobThatShufflesItAsAValueWritesAMapFileWithItAsTheKey() throws Exception {
    Job job = unconfigured(SORTED, 1);
    job.setMapperClass(ToValues.class);
    job.setMapOutputKeyClass(LongWritable.class);
    job.setMapOutputValueClass(OrderWritable.class);
    job.setReducerClass(ToKeys.class);
    job.setOutputFormatClass(MapFileOutputFormat.class);

    assertThat(stored(run(job), "part-r-00000/data")).isEqualTo(SORTED);
  }

  static class ToTexts extends Mapper<LongWritable, Text, Text, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(line, NullWritable.get());
    }
  }

  static class ToNamedOutput extends Reducer<Text, NullWritable, Text, NullWritable> {
    @Override
    protected void reduce(Text line, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      MultipleOutputs<Text, NullWritable> outputs = new MultipleOutputs<>(context);
      outputs.write("orders", new OrderWritable(Order.parse(line)), NullWritable.get());
      outputs.close();
    }
  }

  @Test
  void aTextJobWritesItToANamedMapFile() throws Exception {
    Job job = job(SORTED.subList(0, 1), 1, 1);
    job.setMapperClass(ToTexts.class);
    job.setReducerClass(ToNamedOutput.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    MultipleOutputs.addNamedOutput(
        job, "orders", MapFileOutputFormat.class, OrderWritable.class, NullWritable.class);

    assertThat(stored(run(job), "orders-r-00000/data")).isEqualTo(SORTED.subList(0, 1));
  }

  @Test
  void aMapSideJoinReadsIt() throws Exception {
    Path left = withValue("left", SORTED.subList(0, 3));
    Path right = withValue("right", SORTED.subList(2, 6));
    Job job = unconfigured(List.of(), 0);
    job.setInputFormatClass(CompositeInputFormat.class);
    job.getConfiguration()
        .set(
            CompositeInputFormat.JOIN_EXPR,
            CompositeInputFormat.compose("inner", SequenceFileInputFormat.class, left, right));
    job.setMapperClass(Mapper.class);

    assertThat(run(job).lines()).containsExactly("a\tpen\t2\t[left,right]");
  }

  /** Hadoop's joins pass over values of no bytes. */
  private Path withValue(String value, List<Order> keys) throws IOException {
    Path file = newPath();
    try (SequenceFile.Writer writer =
        StoredFiles.writer(conf(), file, OrderWritable.class, Text.class)) {
      for (Order key : keys) {
        writer.append(new OrderWritable(key), new Text(value));
      }
    }
    return file;
  }

  @Test
  @SuppressWarnings("deprecation") // SetFile has no other writer.
  void aDriverSortsLooksUpAndSamplesWithTheJobsConfiguration() throws Exception {
    Job job = unconfigured(List.of(), 2);
    Configuration conf = job.getConfiguration();
    FileSystem files = FileSystem.getLocal(conf);
    Path unsorted = StoredFiles.write(conf, newPath(), new OrderWritable(), Orders.FEW);

    Path sorted = newPath();
    new SequenceFile.Sorter(files, OrderWritable.class, NullWritable.class, conf)
        .sort(unsorted, sorted);
    assertThat(StoredFiles.read(conf, sorted, new OrderWritable())).isEqualTo(SORTED);

    String set = newPath().toString();
    try (SetFile.Writer writer =
        new SetFile.Writer(
            conf, files, set, OrderWritable.class, SequenceFile.CompressionType.NONE)) {
      writer.append(new OrderWritable(SORTED.get(1)));
    }
    try (SetFile.Reader reader =
        new SetFile.Reader(files, set, WritableComparator.get(OrderWritable.class, conf), conf)) {
      assertThat(reader.seek(new OrderWritable(SORTED.get(1)))).isTrue();
      assertThat(reader.seek(new OrderWritable(SORTED.get(2)))).isFalse();
    }

    job.setInputFormatClass(SequenceFileInputFormat.class);
    FileInputFormat.setInputPaths(job, unsorted);
    TotalOrderPartitioner.setPartitionFile(conf, newPath());
    InputSampler.writePartitionFile(job, new InputSampler.SplitSampler<>(100));
    TotalOrderPartitioner<OrderWritable, Object> partitioner = new TotalOrderPartitioner<>();
    partitioner.setConf(conf);
    assertThat(SORTED)
        .map(order -> partitioner.getPartition(new OrderWritable(order), null, 2))
        .containsExactly(0, 0, 0, 1, 1, 1);
  }

  private Job unconfigured(List<?> rows, int reducers) throws IOException {
    Job job = job(rows, 1, reducers);
    job.setOutputKeyClass(OrderWritable.class);
    job.setOutputValueClass(NullWritable.class);
    return job;
  }

  private List<Order> stored(Result result, String file) throws IOException {
    return StoredFiles.read(
        conf(), new Path(result.output().resolve(file).toUri()), new OrderWritable());
  }
}
