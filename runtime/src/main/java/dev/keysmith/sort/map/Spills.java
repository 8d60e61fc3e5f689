package dev.keysmith.sort.map;

import dev.keysmith.sort.engine.KeyFormat;
import dev.keysmith.sort.engine.MemoryRun;
import dev.keysmith.sort.engine.Merge;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.Run;
import dev.keysmith.sort.engine.SortBudget;
import dev.keysmith.sort.engine.SortBuffer;
import dev.keysmith.sort.files.Declined;
import dev.keysmith.sort.files.Disk;
import dev.keysmith.sort.files.FileRun;
import dev.keysmith.sort.files.RunWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.util.Progress;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** A map task's files: its spills, and the output that they are merged into. */
final class Spills implements SortBuffer.Spiller {
  private static final String COUNT_LIMIT = "mapreduce.task.spill.files.count.limit";
  private static final int UNLIMITED = -1;
  private static final int INDEX_ENTRY_SIZE = 3 * Long.BYTES;

  /**
   * Room for the two lengths that end a segment, the checksum, and the headers of a codec and a
   * cipher.
   */
  private static final int SEGMENT_OVERHEAD = 150;

  /** The shuffle service runs as another user of the task's group. */
  private static final String SHUFFLE_MODE = "640";

  private final KeyFormat format;
  private final Disk disk;
  private final MapOutputFile names;
  private final Reporter reporter;
  private final Progress sortPhase;
  private final @Nullable Condenser condenser;
  private final Counters.Counter spilledRecords;
  private final Counters.Counter materializedBytes;
  private final int countLimit;
  private final int minSpillsToCombine;

  private final List<FileRun> files = new ArrayList<>();
  private long indexCacheRoom;
  private int spillCount;
  private int fileNumber;

  private interface FileContent {
    FileRun writeTo(Path file) throws IOException;
  }

  Spills(
      MapOutputCollector.Context context,
      KeyFormat format,
      SortBudget budget,
      @Nullable Subtotals subtotals)
      throws IOException, ClassNotFoundException, Declined {
    this.format = format;
    JobConf job = context.getJobConf();
    reporter = context.getReporter();
    countLimit = job.getInt(COUNT_LIMIT, UNLIMITED);
    Declined.unless(countLimit >= UNLIMITED, COUNT_LIMIT + " is out of range");
    minSpillsToCombine = job.getInt(MRJobConfig.MAP_COMBINE_MIN_SPILLS, 3);
    indexCacheRoom = job.getInt(MRJobConfig.INDEX_CACHE_MEMORY_LIMIT, 1 << 20);
    CompressionCodec codec =
        job.getCompressMapOutput()
            ? ReflectionUtils.newInstance(job.getMapOutputCompressorClass(DefaultCodec.class), job)
            : null;
    disk = new Disk(job, codec, job.getNumReduceTasks(), budget.blockSpace);
    names = context.getMapTask().getMapOutputFile();
    sortPhase = context.getMapTask().getSortPhase();
    condenser = subtotals != null ? subtotals : Combiner.of(context);
    spilledRecords = reporter.getCounter(TaskCounter.SPILLED_RECORDS);
    materializedBytes = reporter.getCounter(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES);
  }

  @Override
  public void spill(List<MemoryRun> runs) throws IOException {
    countSpill();
    addFile(estimateSize(runs), file -> write(runs, file, condenser, new Progress()));
    runs.clear();
  }

  @Override
  public void spill(Row row, int partition) throws IOException {
    countSpill();
    addFile(withOverhead(row.size()), file -> write(row, partition, file));
  }

  /** Merges the spills and the last runs into the task's output. */
  void writeOutput(List<MemoryRun> runs) throws IOException {
    boolean spilled = !files.isEmpty();
    boolean combinesSpills = spilled && condenser != null && condenser.followsHadoop();
    if (!runs.isEmpty()) {
      // Unless they are to be combined first, the last runs need no file of their own.
      if (combinesSpills) {
        spill(runs);
      } else {
        countSpill();
      }
    }
    while (files.size() > disk.mergeFactor) {
      mergeSmallest(FileRun.nextMergeWidth(files.size(), disk.mergeFactor));
    }
    List<Run> all = new ArrayList<>(files);
    all.addAll(runs);
    boolean condense = !combinesSpills || spillCount >= minSpillsToCombine;
    Path file = names.getOutputFileForWrite(estimateSize(all));
    publish(write(all, file, condense ? condenser : null, sortPhase), file);
    sortPhase.complete();
  }

  /** Deletes all but the output. */
  void delete() {
    files.forEach(FileRun::delete);
    files.clear();
  }

  private void countSpill() throws IOException {
    if (++spillCount > countLimit && countLimit != UNLIMITED) {
      throw new IOException(
          "This map task needs more than the "
              + countLimit
              + " spills that "
              + COUNT_LIMIT
              + " allows");
    }
  }

  private void mergeSmallest(int count) throws IOException {
    List<FileRun> smallest = FileRun.takeSmallest(files, count);
    try {
      addFile(estimateSize(smallest), file -> write(smallest, file, null, new Progress()));
    } finally {
      smallest.forEach(FileRun::delete);
    }
  }

  private void addFile(long size, FileContent content) throws IOException {
    int number = fileNumber++;
    FileRun written = content.writeTo(names.getSpillFileForWrite(number, size));
    files.add(written);
    long indexSize = (long) disk.partitions * INDEX_ENTRY_SIZE;
    if (indexCacheRoom > 0) {
      indexCacheRoom -= indexSize;
    } else {
      written.storeIndex(names.getSpillIndexFileForWrite(number, indexSize));
    }
  }

  private long estimateSize(List<? extends Run> runs) {
    return withOverhead(Run.totalSize(runs));
  }

  private long withOverhead(long rowBytes) {
    return rowBytes + (long) disk.partitions * SEGMENT_OVERHEAD;
  }

  private FileRun write(
      List<? extends Run> runs, Path file, @Nullable Condenser through, Progress phase)
      throws IOException {
    MergeProgress progress = new MergeProgress(reporter, phase, disk.partitions);
    try (RunWriter writer = new RunWriter(disk, file, progress)) {
      for (int partition = 0; partition < disk.partitions; partition++) {
        try (Merge merge = Merge.open(format, runs, partition)) {
          progress.follow(partition, merge);
          writer.writeSegment(
              partition,
              through == null || merge.isEmpty()
                  ? () -> writer.append(merge)
                  : () -> through.condense(merge, writer, progress));
        }
      }
      spilledRecords.increment(writer.rows());
      return writer.finish();
    }
  }

  private FileRun write(Row row, int partition, Path file) throws IOException {
    try (RunWriter writer = new RunWriter(disk, file, reporter::progress)) {
      for (int each = 0; each < disk.partitions; each++) {
        writer.writeSegment(each, each == partition ? () -> writer.append(row) : () -> {});
      }
      spilledRecords.increment(1);
      return writer.finish();
    }
  }

  /** Writes the index, without which nothing reads the output. */
  private void publish(FileRun output, Path file) throws IOException {
    // The local runner looks for the index beside the output, whichever disk that is on.
    Path indexFile = file.suffix(".index");
    files.add(output);
    output.storeIndex(indexFile);
    FsPermission mode = new FsPermission(SHUFFLE_MODE);
    if (!mode.applyUMask(FsPermission.getUMask(disk.job)).equals(mode)) {
      disk.files.setPermission(file, mode);
      disk.files.setPermission(indexFile, mode);
    }
    files.remove(output);
    materializedBytes.increment(output.size());
  }
}
