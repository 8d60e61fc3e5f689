package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.sort.SorterCounter;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MD5Hash;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.IdentityReducer;
import org.apache.hadoop.mapred.lib.TokenCountMapper;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * With useSorter, a job with one of Hadoop's own keys writes the part files that it did without.
 */
class HadoopKeysTest extends LocalJobs {
  private static final int ROWS_PER_TASK = 60_000;

  @SuppressWarnings("ImmutableEnumChecker") // The lambdas have no state.
  enum Key {
    TEXT(random -> new Text(bytes(random))),
    BYTES(random -> new BytesWritable(bytes(random))),
    BOOLEAN(random -> new BooleanWritable(random.nextBoolean())),
    BYTE(random -> new ByteWritable((byte) number(random))),
    SHORT(random -> new ShortWritable((short) number(random))),
    INT(random -> new IntWritable((int) number(random))),
    LONG(random -> new LongWritable(number(random))),
    VINT(random -> new VIntWritable((int) number(random))),
    VLONG(random -> new VLongWritable(number(random))),
    FLOAT(random -> new FloatWritable((float) fraction(random))),
    DOUBLE(random -> new DoubleWritable(fraction(random))),
    UNKNOWN(random -> MD5Hash.digest("" + random.nextInt(100)));

    final Function<Random, Writable> draw;

    Key(Function<Random, Writable> draw) {
      this.draw = draw;
    }
  }

  /** Some are empty, are prefixes of others, end in zeros, or need a longer length before them. */
  private static byte[] bytes(Random random) {
    int shared = random.nextInt(30) == 0 ? 124 + 128 * random.nextInt(2) : 0;
    byte[] bytes = new byte[shared + random.nextInt(7)];
    Arrays.fill(bytes, (byte) 'x');
    for (int i = shared; i < bytes.length; i++) {
      bytes[i] = new byte[] {0, 1, 'a', 127, -128, -1}[random.nextInt(6)];
    }
    return bytes;
  }

  /**
   * Of every length and sign, with the extremes, and with many that differ only in their last bits.
   */
  private static long number(Random random) {
    long magnitude =
        random.nextBoolean()
            ? random.nextLong() >> random.nextInt(Long.SIZE)
            : (1L << (7 + 8 * random.nextInt(8))) - random.nextInt(3);
    return random.nextBoolean() ? magnitude : ~magnitude;
  }

  private static double fraction(Random random) {
    double[] special = {0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.MIN_VALUE};
    double value =
        random.nextInt(20) == 0 ? special[random.nextInt(4)] : (double) number(random) / 8;
    return random.nextBoolean() ? value : -value;
  }

  /** Its line names a kind of key and a seed. */
  static class Draw extends Mapper<LongWritable, Text, Writable, LongWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] words = line.toString().split(" ", -1);
      Random random = new Random(Long.parseLong(words[1]));
      for (int i = 0; i < ROWS_PER_TASK; i++) {
        context.write(Key.valueOf(words[0]).draw.apply(random), new LongWritable(i));
      }
    }
  }

  private Job summing(Key key) throws IOException {
    Job job = job(List.of(key + " 1", key + " 2"), 2, 2);
    job.setMapperClass(Draw.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputKeyClass(key.draw.apply(new Random(0)).getClass());
    job.setOutputValueClass(LongWritable.class);
    if (key.name().startsWith("B")) {
      job.setCombinerClass(LongSumReducer.class);
    }
    return job;
  }

  @ParameterizedTest
  @EnumSource
  void thePartFilesAreHadoops(Key key) throws Exception {
    Job job = summing(key);
    Keysmith.useSorter(job);

    Result ours = run(job);
    Result hadoops = run(summing(key));

    for (String part : List.of("part-r-00000", "part-r-00001")) {
      assertThat(ours.output().resolve(part))
          .hasSameBinaryContentAs(hadoops.output().resolve(part));
    }
    assertThat(ours.count(SorterCounter.MAP_TASKS)).isEqualTo(key == Key.UNKNOWN ? 0 : 2);
    assertThat(ours.count(SorterCounter.REDUCE_TASKS)).isEqualTo(key == Key.UNKNOWN ? 0 : 2);
  }

  @Test
  void anotherSortComparatorIsLeftToHadoop() throws Exception {
    Job job = summing(Key.LONG);
    Keysmith.useSorter(job);
    job.setSortComparatorClass(LongWritable.DecreasingComparator.class);

    Result result = run(job);

    assertThat(result.parts().get(0))
        .map(line -> Long.parseLong(line.substring(0, line.indexOf('\t'))))
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(result.count(SorterCounter.MAP_TASKS)).isZero();
  }

  @Test
  void theOldApiCanUseIt() throws Exception {
    JobConf job = oldJob(List.of("b a", "c a"), 2, 1);
    job.setMapperClass(TokenCountMapper.class);
    job.setReducerClass(IdentityReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    Keysmith.useSorter(job);

    Result result = run(job);

    assertThat(result.lines()).containsExactly("a\t1", "a\t1", "b\t1", "c\t1");
    assertThat(result.count(SorterCounter.REDUCE_TASKS)).isOne();
  }

  @Test
  void itUndoesACopiedPlanAndKeepsTheJobsOwn() throws Exception {
    Job first = job(Orders.FEW, 1, 1);
    Keysmith.configure(first, OrderWritable.class, NullWritable.class).top(1);
    Keysmith.useSorter(first);
    Job second = Job.getInstance(first.getConfiguration());
    FileOutputFormat.setOutputPath(second, newPath());
    second.setMapperClass(LaterChangesTest.ToTexts.class);
    second.setMapOutputKeyClass(Text.class);
    second.setMapOutputValueClass(LongWritable.class);
    second.setReducerClass(LongSumReducer.class);
    Keysmith.useSorter(second);

    assertThat(run(first).lines()).containsExactly("a pad 30", "b nib 9", "c cap 1");
    assertThat(run(second).lines()).contains("pen\t2").hasSize(5);
  }
}
