package dev.keysmith.sort.map;

import dev.keysmith.sort.SorterCounter;
import dev.keysmith.sort.engine.KeyFormat;
import dev.keysmith.sort.engine.MemoryRun;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import dev.keysmith.sort.engine.SortBudget;
import dev.keysmith.sort.engine.SortBuffer;
import dev.keysmith.sort.files.Declined;
import dev.keysmith.sort.files.Linkage;
import dev.keysmith.sort.files.Requirements;
import dev.keysmith.sort.files.TaskThreads;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.util.QuickSort;
import org.jspecify.annotations.Nullable;

/** The end of the pipeline where the sorter runs: it sorts the rows into the task's output file. */
final class MapSorter implements RowSink {
  private static final int MAX_MEGABYTES = 2047;

  /** A value that would take more than one part in this many of the runs' space goes to disk. */
  private static final int PARTS_FOR_A_VALUE = 4;

  /** The longest value that is kept in memory. */
  final int heldValue;

  private final Counters.Counter outputRecords;
  private final Counters.Counter outputBytes;
  private final Spills spills;

  /** Null once the task has been flushed or closed. Local and uber tasks share a heap. */
  private @Nullable SortBuffer buffer;

  private boolean written;

  /**
   * Starts no thread and writes no file, so it is not too late to decline.
   *
   * @param memoryTaken the bytes of the sort buffer that stages before it use
   * @param subtotals null unless the key has aggregates
   */
  MapSorter(MapOutputCollector.Context context, int memoryTaken, @Nullable Subtotals subtotals)
      throws IOException, ClassNotFoundException, Declined {
    JobConf job = context.getJobConf();
    KeyFormat format = Requirements.check(job);
    checkMapSide(job);
    SortBudget budget = budgetOf(job, memoryTaken);
    heldValue = (int) Math.max(RowSerializer.HELD_VALUE, budget.runSpace / PARTS_FOR_A_VALUE);
    spills = new Spills(context, format, budget, subtotals);
    buffer =
        new SortBuffer(format, budget, job.getNumReduceTasks(), spills, new TaskThreads("sort"));
    Reporter reporter = context.getReporter();
    outputRecords = reporter.getCounter(TaskCounter.MAP_OUTPUT_RECORDS);
    outputBytes = reporter.getCounter(TaskCounter.MAP_OUTPUT_BYTES);
    reporter.getCounter(SorterCounter.MAP_TASKS).increment(1);
  }

  private static void checkMapSide(JobConf job) throws Declined {
    Declined.unless(
        job.getClass("map.sort.class", QuickSort.class) == QuickSort.class,
        "the job has its own map.sort.class");
    Class<?> files = MapOutputFile.class;
    Linkage.method(files, Path.class, "getOutputFileForWrite", long.class);
    Linkage.method(files, Path.class, "getSpillFileForWrite", int.class, long.class);
    Linkage.method(files, Path.class, "getSpillIndexFileForWrite", int.class, long.class);
    Linkage.method(
        Task.CombinerRunner.class,
        void.class,
        "combine",
        RawKeyValueIterator.class,
        OutputCollector.class);
  }

  /** Declines settings that are out of range, and so leaves the error message to Hadoop. */
  private static SortBudget budgetOf(JobConf job, int memoryTaken) throws Declined {
    int megabytes = job.getInt(MRJobConfig.IO_SORT_MB, 100);
    float spillShare = job.getFloat(MRJobConfig.MAP_SORT_SPILL_PERCENT, 0.8f);
    Declined.unless(
        megabytes > 0 && megabytes <= MAX_MEGABYTES, MRJobConfig.IO_SORT_MB + " is out of range");
    Declined.unless(
        spillShare > 0 && spillShare <= 1, MRJobConfig.MAP_SORT_SPILL_PERCENT + " is out of range");
    return new SortBudget((megabytes << 20) - memoryTaken, spillShare);
  }

  void beforeGrowth(int arrayLength) throws IOException {
    buffer().beforeGrowth(arrayLength);
  }

  @Override
  public void add(Row row, int partition) throws IOException {
    long keyAndValue = row.size() - (row.keyAt() - row.start);
    buffer().add(row, partition);
    // Hadoop's increment looks at the counter's name each time, to see whether it is a maximum.
    outputRecords.setValue(outputRecords.getValue() + 1);
    outputBytes.setValue(outputBytes.getValue() + keyAndValue);
  }

  @Override
  public void flush() throws IOException {
    if (written) {
      return;
    }
    try {
      List<MemoryRun> runs = buffer().finish();
      buffer = null;
      spills.writeOutput(runs);
      written = true;
    } finally {
      close();
    }
  }

  @Override
  public void close() {
    if (buffer != null) {
      buffer.stop();
      buffer = null;
    }
    spills.delete();
  }

  private SortBuffer buffer() throws IOException {
    if (buffer == null) {
      throw new IOException("This map task's output has been closed");
    }
    return buffer;
  }
}
