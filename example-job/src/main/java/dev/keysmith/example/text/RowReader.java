package dev.keysmith.example.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/**
 * Gives a mapper a value for each row of a split, and fails or counts the bad rows.
 *
 * @param <T> what a row becomes
 */
public abstract class RowReader<T> extends RecordReader<NullWritable, T> {
  /** The property that makes a job count bad rows instead of failing. */
  public static final String SKIP_BAD_ROWS = "keysmith.example.skip-bad-rows";

  /** A smaller part of a file is too little to judge the file by. */
  private static final int MIN_BAD_ROWS_TO_JUDGE_A_PART = 1000;

  /** How far a failing task reads on, to learn whether skipping bad rows would be good advice. */
  private static final int MAX_ROWS_AFTER_FAILING = 100_000;

  /** Counts the rows that no mapper saw, apart from blank ones. */
  public enum LeftOut {
    BAD_ROWS,
    TITLES_AND_HEADERS,
    TOTALS
  }

  private record Rejected(Line line, String problem) {}

  protected final TextFile file;
  protected final Lines lines;
  protected final TaskAttemptContext context;
  private final FileSplit split;
  private final boolean skipBadRows;
  private Line current = new Line(0, "", null);
  private @Nullable T value;
  private @Nullable Rejected firstBad;
  private long good;
  private long bad;

  /** Opens the file at the first line that starts in the split. */
  protected RowReader(FileSplit split, TaskAttemptContext context) throws IOException {
    this.split = split;
    this.context = context;
    this.skipBadRows = context.getConfiguration().getBoolean(SKIP_BAD_ROWS, false);
    this.file = new TextFile(split.getPath(), context.getConfiguration());
    this.lines = file.linesFrom(Math.max(0, split.getStart() - 1));
    if (split.getStart() > 0) {
      lines.next();
    }
  }

  /** Returns the value of the next row, or null at the end of the split. */
  protected abstract @Nullable T read() throws BadRow, IOException;

  /** Notes the line that a {@link BadRow} from now on is about. */
  protected final void at(Line line) {
    current = line;
  }

  @Override
  public final boolean nextKeyValue() throws IOException {
    int rowsAfterFailing = 0;
    while (skipBadRows || firstBad == null || rowsAfterFailing++ < MAX_ROWS_AFTER_FAILING) {
      try {
        value = read();
        if (value == null) {
          break;
        }
        good++;
        if (skipBadRows || firstBad == null) {
          return true;
        }
      } catch (BadRow row) {
        if (bad++ == 0) {
          firstBad = new Rejected(current, requireNonNull(row.getMessage()));
        }
        context.getCounter(LeftOut.BAD_ROWS).increment(1);
        context.progress();
      }
    }
    if (firstBad != null && (!skipBadRows || (bad > good && isEnoughToJudge()))) {
      String advice =
          bad > good
              ? "Most rows are bad (%d of %d read), so the file does not fit as it is being read."
                  .formatted(bad, bad + good)
              : "To count such rows and go on, add --skip-bad-rows.";
      throw new BadInput(
          file.failure(firstBad.line(), firstBad.problem()).getMessage() + "\n" + advice);
    }
    return false;
  }

  /** Whether the file must fail if most of the rows that this reader has seen are bad. */
  protected boolean isEnoughToJudge() throws IOException {
    return bad >= MIN_BAD_ROWS_TO_JUDGE_A_PART
        || split.getLength()
            == InputFiles.fileSystem(file.path(), file.conf()).getFileStatus(file.path()).getLen();
  }

  @Override
  public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {}

  @Override
  public final NullWritable getCurrentKey() {
    return NullWritable.get();
  }

  @Override
  public final T getCurrentValue() {
    return requireNonNull(value);
  }

  @Override
  public final float getProgress() {
    return Math.min(1, Math.max(0, current.offset() - split.getStart()) / (split.getLength() + 1f));
  }

  @Override
  public final void close() throws IOException {
    lines.close();
  }
}
