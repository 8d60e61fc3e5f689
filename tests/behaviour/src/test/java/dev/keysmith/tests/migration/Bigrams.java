package dev.keysmith.tests.migration;

import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** Order inversion: a word's total arrives, under "*", before the pairs that are divided by it. */
@SuppressWarnings("SameNameButDifferent") // Hadoop gives mappers and reducers a Context each.
final class Bigrams {
  static final IntWritable ONE = new IntWritable(1);

  private Bigrams() {}

  static void setUpOld(Job job) {
    job.setMapperClass(OldMapper.class);
    job.setReducerClass(OldReducer.class);
    job.setMapOutputKeyClass(WordPair.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setPartitionerClass(ByLeft.class);
    job.setOutputKeyClass(WordPair.class);
  }

  static void setUpNew(Job job) {
    job.setMapperClass(NewMapper.class);
    job.setReducerClass(NewReducer.class);
    Keysmith.configure(job, WordPairWritable.class, IntWritable.class);
    job.setOutputKeyClass(WordPair.class);
  }

  static List<WordPair> pairsOf(String line) {
    String[] words = line.split(" ", -1);
    return List.of(new WordPair().set(words[0], words[1]), new WordPair().set(words[0], "*"));
  }

  static class ByLeft extends Partitioner<WordPair, IntWritable> {
    @Override
    public int getPartition(WordPair key, IntWritable value, int reducers) {
      return (key.left.hashCode() & Integer.MAX_VALUE) % reducers;
    }
  }

  static class AsBefore extends Partitioner<WordPairWritable, IntWritable> {
    @Override
    public int getPartition(WordPairWritable key, IntWritable value, int reducers) {
      return (key.get().left.hashCode() & Integer.MAX_VALUE) % reducers;
    }
  }

  static class OldMapper extends Mapper<LongWritable, Text, WordPair, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      for (WordPair pair : pairsOf(line.toString())) {
        context.write(pair, ONE);
      }
    }
  }

  static class NewMapper extends Mapper<LongWritable, Text, WordPairWritable, IntWritable> {
    private final WordPairWritable key = new WordPairWritable();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      for (WordPair pair : pairsOf(line.toString())) {
        context.write(key.set(pair), ONE);
      }
    }
  }

  abstract static class Frequencies<K> extends Reducer<K, IntWritable, WordPair, DoubleWritable> {
    private double total;

    void divide(WordPair pair, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      int sum = 0;
      for (IntWritable count : counts) {
        sum += count.get();
      }
      if (pair.right.toString().equals("*")) {
        total = sum;
      } else {
        context.write(pair, new DoubleWritable(sum / total));
      }
    }
  }

  static class OldReducer extends Frequencies<WordPair> {
    @Override
    protected void reduce(WordPair key, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      divide(key, counts, context);
    }
  }

  static class NewReducer extends Frequencies<WordPairWritable> {
    @Override
    protected void reduce(WordPairWritable key, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      divide(key.get(), counts, context);
    }
  }
}
