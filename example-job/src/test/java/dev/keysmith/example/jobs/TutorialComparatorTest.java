package dev.keysmith.example.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.example.text.TextLines;
import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A hand-written grouping comparator stands over a generated key, even one that is no ordering. */
class TutorialComparatorTest {
  @TempDir Path folder;

  /** Two hellos differ; every other pair is equal. */
  static final class HellosDiffer extends WritableComparator {
    HellosDiffer() {
      super(WordGroups_WordWritable.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes") // Hadoop's signature.
    public int compare(WritableComparable a, WritableComparable b) {
      return isHello(a) && isHello(b) ? 1 : 0;
    }

    private static boolean isHello(Object key) {
      return ((WordGroups_WordWritable) key).getText().equals("hello");
    }
  }

  /** Marks no word as alone, so that the keys are simply in the order of their words. */
  static final class PlainMapper
      extends Mapper<Object, Text, WordGroups_WordWritable, NullWritable> {
    @Override
    protected void map(Object unused, Text line, Context context)
        throws IOException, InterruptedException {
      for (String word : line.toString().split(" ", -1)) {
        context.write(
            new WordGroups_WordWritable(new WordGroups.Word(word, false, 0, 0)),
            NullWritable.get());
      }
    }
  }

  @Test
  void leaksTheThirdHelloIntoTheLastGroup() throws Exception {
    Path input = folder.resolve("words.txt");
    Files.writeString(input, "world hello spark hello\nkylin hive hellp hello\n");
    Job job = Job.getInstance();
    job.getConfiguration().setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 20);
    job.getConfiguration().set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    TextLines.FILES.set(job.getConfiguration(), hadoopPath(input));
    FileOutputFormat.setOutputPath(job, hadoopPath(folder.resolve("out")));
    job.setInputFormatClass(TextLines.class);
    job.setMapperClass(PlainMapper.class);
    job.setReducerClass(WordGroups.WordReducer.class);
    job.setGroupingComparatorClass(HellosDiffer.class);
    Keysmith.configure(job, WordGroups_WordWritable.class, NullWritable.class);

    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(Files.readAllLines(folder.resolve("out/part-r-00000")))
        .containsExactly("hello", "hello", "hello,hellp,hive,kylin,spark,world");
  }

  private static org.apache.hadoop.fs.Path hadoopPath(Path path) {
    return new org.apache.hadoop.fs.Path(path.toUri());
  }
}
