package dev.keysmith.sort.reduce;

import dev.keysmith.sort.SorterCounter;
import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.engine.KeyFormat;
import dev.keysmith.sort.engine.MemoryRun;
import dev.keysmith.sort.engine.Merge;
import dev.keysmith.sort.engine.Run;
import dev.keysmith.sort.engine.Workers;
import dev.keysmith.sort.files.Declined;
import dev.keysmith.sort.files.Disk;
import dev.keysmith.sort.files.FileRun;
import dev.keysmith.sort.files.MergeIterator;
import dev.keysmith.sort.files.RunWriter;
import dev.keysmith.sort.files.TaskThreads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.task.reduce.ExceptionReporter;
import org.apache.hadoop.mapreduce.task.reduce.MapOutput;
import org.apache.hadoop.mapreduce.task.reduce.MergeManager;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what Hadoop's fetchers bring a reduce task, and merges it. What stays in memory and what
 * goes to disk follows Hadoop's rules, so the reducer has the same heap left.
 */
final class ReduceMerger<K, V> implements MergeManager<K, V> {
  private static final int BLOCK_SPACE = 640 << 10;

  private final KeyFormat format;
  private final ShuffleBudget budget;
  private final Disk disk;
  private final MapOutputFile names;
  private final TaskID task;
  private final Reporter reporter;
  private final ExceptionReporter shuffle;
  private final boolean oldApi;
  private final Counters.Counter spilledRecords;
  private final Counters.Counter mergedOutputs;
  private final ExecutorService memoryMerges;
  private final ExecutorService diskMerges;
  private final AtomicInteger fileNumber = new AtomicInteger();

  // Guarded by this, until close has waited for the other threads.
  private final List<MemoryRun> inMemory = new ArrayList<>();
  private final List<FileRun> onDisk = new ArrayList<>();
  private long reservedBytes;
  private long unmergedBytes;
  private boolean closing;
  private @Nullable Throwable failure;
  private volatile Future<?> lastMemoryMerge = CompletableFuture.completedFuture(null);

  ReduceMerger(
      ShuffleConsumerPlugin.Context<?, ?> context, KeyFormat format, ExceptionReporter shuffle)
      throws Declined {
    JobConf job = context.getJobConf();
    this.format = format;
    this.shuffle = shuffle;
    reporter = context.getReporter();
    oldApi = !job.getUseNewReducer();
    budget = new ShuffleBudget(job);
    names = context.getMapOutputFile();
    names.setConf(job);
    task = context.getReduceId().getTaskID();
    spilledRecords = context.getSpilledRecordsCounter();
    mergedOutputs = context.getMergedMapOutputsCounter();
    try {
      disk = new Disk(job, context.getCodec(), 1, BLOCK_SPACE);
      memoryMerges = Workers.start(new TaskThreads("memory-merge"));
      diskMerges = Workers.start(new TaskThreads("disk-merge"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    reporter.getCounter(SorterCounter.REDUCE_TASKS).increment(1);
  }

  @Override
  public void waitForResource() throws InterruptedException {
    try {
      lastMemoryMerge.get();
    } catch (ExecutionException e) {
      throw new IllegalStateException("A merge could not report its own failure", e);
    }
  }

  /** Returns null to make the fetcher wait. */
  @Override
  public synchronized @Nullable MapOutput<K, V> reserve(TaskAttemptID map, long size, int fetcher)
      throws IOException {
    if (size > budget.largestInMemory) {
      return new FetchedToDisk<>(this, disk, map, size, newFile(size));
    }
    // One output may cross the limit. Otherwise all fetchers could wait below the merge threshold.
    if (reservedBytes > budget.memory) {
      return null;
    }
    int rowBytes = (int) Math.max(0, size - Framing.SHORT_SIZE);
    reservedBytes += rowBytes;
    return new FetchedToMemory<>(this, disk, map, rowBytes);
  }

  synchronized void release(long bytes) {
    reservedBytes -= bytes;
  }

  synchronized void commit(MemoryRun output) {
    mergedOutputs.increment(1);
    inMemory.add(output);
    unmergedBytes += output.size();
    if (unmergedBytes >= budget.mergeThreshold) {
      List<MemoryRun> runs = new ArrayList<>(inMemory);
      inMemory.clear();
      unmergedBytes = 0;
      lastMemoryMerge = mergeLater(memoryMerges, runs, Collections.emptyList());
    }
  }

  synchronized void commit(FileRun output) {
    mergedOutputs.increment(1);
    addFile(output);
  }

  private synchronized void addFile(FileRun file) {
    onDisk.add(file);
    if (!closing && onDisk.size() >= 2L * disk.mergeFactor - 1) {
      List<FileRun> files = FileRun.takeSmallest(onDisk, disk.mergeFactor);
      Future<?> unused = mergeLater(diskMerges, new ArrayList<>(), files);
    }
  }

  private synchronized Future<?> mergeLater(
      ExecutorService worker, List<MemoryRun> runs, List<FileRun> files) {
    if (failure != null) {
      return CompletableFuture.completedFuture(null);
    }
    return worker.submit(
        () -> {
          try {
            mergeToDisk(runs, files);
          } catch (Throwable e) {
            fail(e);
          }
        });
  }

  @Override
  public RawKeyValueIterator close() throws Throwable {
    synchronized (this) {
      closing = true;
    }
    try {
      finishMerges();
      vacateMemory();
      while (onDisk.size() > disk.mergeFactor) {
        int width = FileRun.nextMergeWidth(onDisk.size(), disk.mergeFactor);
        mergeToDisk(new ArrayList<>(), FileRun.takeSmallest(onDisk, width));
      }
      Merge merge = open(inMemory, onDisk);
      return new MergeIterator(merge, oldApi, reporter::progress, () -> retire(merge, onDisk));
    } catch (Throwable e) {
      onDisk.forEach(FileRun::delete);
      throw e;
    } finally {
      inMemory.clear();
    }
  }

  private void finishMerges() throws Throwable {
    try {
      for (ExecutorService worker : Arrays.asList(memoryMerges, diskMerges)) {
        worker.shutdown();
        worker.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
      }
    } finally {
      Workers.stop(memoryMerges);
      Workers.stop(diskMerges);
    }
    synchronized (this) {
      if (failure != null) {
        throw failure;
      }
    }
  }

  /** Moves to disk what the reducer may not keep, along with files that need merging anyway. */
  private void vacateMemory() throws IOException {
    inMemory.sort(Comparator.comparingLong(MemoryRun::size).reversed());
    List<MemoryRun> evicted = new ArrayList<>();
    for (long kept = unmergedBytes; kept > budget.keptForReduce; ) {
      MemoryRun smallest = inMemory.remove(inMemory.size() - 1);
      evicted.add(smallest);
      kept -= smallest.size();
    }
    if (!evicted.isEmpty()) {
      int surplus = Math.max(0, onDisk.size() + 1 - disk.mergeFactor);
      mergeToDisk(evicted, FileRun.takeSmallest(onDisk, Math.min(surplus, disk.mergeFactor)));
    }
  }

  /** Empties the list of runs and deletes the files, whether or not it succeeds. */
  private void mergeToDisk(List<MemoryRun> runs, List<FileRun> files) throws IOException {
    long memory = Run.totalSize(runs);
    try (Merge merge = open(runs, files);
        RunWriter writer =
            new RunWriter(disk, newFile(memory + Run.totalSize(files)), reporter::progress)) {
      runs.clear();
      writer.writeSegment(0, () -> writer.append(merge));
      countSpilled(merge);
      addFile(writer.finish());
    } finally {
      runs.clear();
      release(memory);
      files.forEach(FileRun::delete);
    }
  }

  private Merge open(List<MemoryRun> runs, List<FileRun> files) throws IOException {
    List<Run> all = new ArrayList<>(runs);
    all.addAll(files);
    return Merge.open(format, all, 0);
  }

  private void retire(Merge merge, List<FileRun> files) {
    countSpilled(merge);
    files.forEach(FileRun::delete);
  }

  /** On the reduce side, Hadoop counts a row as spilled when it is read back. */
  private synchronized void countSpilled(Merge merge) {
    spilledRecords.increment(merge.rowsFromFiles());
  }

  private Path newFile(long size) throws IOException {
    return names.getInputFileForWrite(task, size).suffix("." + fileNumber.getAndIncrement());
  }

  /** A reduce task that fails closes nothing, so this lets the threads end. */
  private void fail(Throwable cause) {
    synchronized (this) {
      if (failure == null) {
        failure = cause;
      }
      memoryMerges.shutdown();
      diskMerges.shutdown();
    }
    shuffle.reportException(cause);
  }
}
