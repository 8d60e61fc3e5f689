package dev.keysmith.example.text;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/** Gives a mapper the lines of a whole file. Unlike Hadoop's format, it knows the encoding. */
public final class TextLines extends FilesInputFormat<Text> {
  public static final InputFiles FILES = new InputFiles("text");

  @Override
  protected List<InputFiles> inputs() {
    return List.of(FILES);
  }

  @Override
  protected boolean isSplitable(JobContext job, Path file) {
    return false;
  }

  @Override
  public RecordReader<NullWritable, Text> createRecordReader(
      InputSplit split, TaskAttemptContext task) throws IOException {
    return new RowReader<>((FileSplit) split, task) {
      @Override
      protected @Nullable Text read() throws BadRow, IOException {
        Line line = lines.next();
        if (line == null) {
          return null;
        }
        at(line);
        if (line.problem() != null) {
          throw new BadRow(line.problem());
        }
        return new Text(line.text());
      }
    };
  }
}
