package dev.keysmith.example.table;

import dev.keysmith.example.table.TableOptions.Quotes;
import dev.keysmith.example.text.FilesInputFormat;
import dev.keysmith.example.text.InputFiles;
import dev.keysmith.example.text.TextFile;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/**
 * Gives mappers the rows of one or more tables as beans.
 *
 * @param <T> the bean
 */
public abstract class TableInputFormat<T> extends FilesInputFormat<T> {
  private final List<Table<? extends T>> tables;

  /** Each task lists the files of all tables but the last, so that should be the largest. */
  protected TableInputFormat(List<Table<? extends T>> tables) {
    this.tables = tables;
  }

  @Override
  protected final List<InputFiles> inputs() {
    return tables.stream().map(Table::files).toList();
  }

  @Override
  protected final boolean isSplitable(JobContext job, Path file) {
    Configuration conf = job.getConfiguration();
    return new TextFile(file, conf).isSplittable()
        // With --quotes csv, a line that looks like a row may lie inside one: see TableReader.
        && tables.stream().allMatch(table -> TableOptions.load(conf, table).quotes() != Quotes.CSV);
  }

  @Override
  public final RecordReader<NullWritable, T> createRecordReader(
      InputSplit split, TaskAttemptContext context) throws IOException {
    FileSplit part = (FileSplit) split;
    return new TableReader<>(tableOf(part.getPath(), context.getConfiguration()), part, context);
  }

  private Table<? extends T> tableOf(Path file, Configuration conf) throws IOException {
    for (Table<? extends T> table : tables.subList(0, tables.size() - 1)) {
      if (table.files().list(conf).stream().anyMatch(listed -> listed.getPath().equals(file))) {
        return table;
      }
    }
    return tables.get(tables.size() - 1);
  }
}
