package dev.keysmith.example.jobs;

import dev.keysmith.GroupBy;
import dev.keysmith.SortAsc;
import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Gives each occurrence of one word a {@code reduce} call of its own; all other words share one.
 */
@SuppressWarnings("SameNameButDifferent") // Hadoop's mappers and reducers each have a Context.
public final class WordGroups {
  /** A word is whatever stands between white space. */
  public static final Pattern WORD = Pattern.compile("\\S+", Pattern.UNICODE_CHARACTER_CLASS);

  private static final String ALONE = "keysmith.example.alone";

  /** A word and its place: the number of its map task, and of the words before it there. */
  @WritableBean
  public record Word(@SortAsc String text, boolean alone, int task, long position) {
    /** Equal keys always share a group, so each lone word is grouped by its place in the input. */
    @GroupBy
    public String group() {
      return alone ? task + ":" + position : "shared";
    }
  }

  private WordGroups() {}

  public static void configure(Job job, String alone) {
    job.getConfiguration().set(ALONE, alone);
    job.setMapperClass(WordMapper.class);
    job.setReducerClass(WordReducer.class);
    job.setInputFormatClass(dev.keysmith.example.text.TextLines.class);
    Keysmith.configure(job, WordGroups_WordWritable.class, NullWritable.class);
  }

  static final class WordMapper
      extends Mapper<Object, Text, WordGroups_WordWritable, NullWritable> {
    private final WordGroups_WordWritable key = new WordGroups_WordWritable();
    private long position;

    @Override
    protected void map(Object unused, Text line, Context context)
        throws IOException, InterruptedException {
      // Configuration.get would expand a word such as ${user.name}; getRaw does not.
      String alone = context.getConfiguration().getRaw(ALONE);
      int task = context.getTaskAttemptID().getTaskID().getId();
      for (Matcher words = WORD.matcher(line.toString()); words.find(); ) {
        String word = words.group();
        key.set(new Word(word, word.equals(alone), task, position++));
        context.write(key, NullWritable.get());
      }
    }
  }

  static final class WordReducer
      extends Reducer<WordGroups_WordWritable, NullWritable, Text, NullWritable> {
    @Override
    protected void reduce(
        WordGroups_WordWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      StringJoiner line = new StringJoiner(",");
      for (Word word : key.rows(values)) {
        line.add(word.text());
      }
      context.write(new Text(line.toString()), NullWritable.get());
    }
  }
}
