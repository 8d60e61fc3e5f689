package dev.keysmith.spark;

import dev.keysmith.sort.engine.Batch;
import dev.keysmith.sort.engine.Cursor;
import dev.keysmith.sort.engine.Framing;
import dev.keysmith.sort.engine.KeyFormat;
import dev.keysmith.sort.engine.MemoryRun;
import dev.keysmith.sort.engine.Merge;
import dev.keysmith.sort.engine.Run;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Sorts the rows of one partition, within the memory that Spark grants.
 *
 * <p>All sorting is done here, after the shuffle, where batches are full however many partitions
 * there are. Blocks sorted before it would be as many tiny runs, each costing its rows a deeper
 * merge.
 */
final class BlockSorter {
  /** A batch with its entries, and the run that it is being sorted into. */
  private static final int SHARES_FOR_BATCH = 3;

  /** The most files in one merge, which keeps a task far below the limit on open files. */
  private static final int MAX_FAN_IN = 64;

  private final Reservation memory;
  private final SpillFiles files;
  private final HeldRuns held;
  private final Merge sorted;
  private int largestInBatch;

  /** Reads all the blocks. */
  BlockSorter(TaskContext task, Iterator<Tuple2<Integer, Block>> blocks) throws IOException {
    memory = new Reservation(task);
    files = new SpillFiles(task);
    held = new HeldRuns(task, files);
    makeRuns(blocks);
    List<Run> runs = new ArrayList<>(mergeUntilFew(held.seal()));
    runs.add(held);
    sorted = Merge.open(KeyFormat.RECORD, runs, 0);
  }

  /** Returns the cursor that is at the next row, or null, once, after the last. */
  @Nullable Cursor next() throws IOException {
    Cursor row = sorted.next();
    if (row == null) {
      // A task may go on to other partitions, as after coalesce.
      memory.release();
    }
    return row;
  }

  private void makeRuns(Iterator<Tuple2<Integer, Block>> blocks) throws IOException {
    // A power of two fills whole regions of the heap.
    int batchSize = Integer.highestOneBit(memory.reserveShares(SHARES_FOR_BATCH, Batch.MAX_SIZE));
    Batch batch = new Batch(KeyFormat.RECORD, batchSize, 1);
    while (blocks.hasNext()) {
      Block block = blocks.next()._2();
      if (block.length() > Math.max(Block.USUAL_LIMIT, batchSize / 4)) {
        // One large row is a run as it stands.
        held.add(MemoryRun.of(block.bytes, block.start, block.end, 0, 1), block.length());
      } else {
        addRows(block, batch);
      }
    }
    if (!batch.isEmpty()) {
      hold(batch);
    }
    memory.release();
  }

  private void addRows(Block block, Batch batch) throws IOException {
    for (int at = block.start, size; at < block.end; at += size) {
      size = Framing.size(block.bytes, at);
      if (size <= Framing.SHORT_SIZE || size > block.end - at) {
        throw new IOException("The shuffle's data is damaged: a row has no possible length");
      }
      while (!batch.offer(block.bytes, at, size, 0)) {
        hold(batch);
      }
      largestInBatch = Math.max(largestInBatch, size);
    }
  }

  private void hold(Batch batch) throws IOException {
    held.add(batch.drain(), largestInBatch);
    largestInBatch = 0;
  }

  /** Merges the smallest files first, until all that are left can be read at once. */
  private List<SpillFile> mergeUntilFew(List<SpillFile> spilled) throws IOException {
    while (!spilled.isEmpty()) {
      spilled.sort(Comparator.comparingLong(SpillFile::size));
      int readable = reserveToRead(spilled);
      if (readable == spilled.size()) {
        break;
      }
      List<SpillFile> some = spilled.subList(0, Math.min(readable, spilled.size() - readable + 1));
      int largestRow = some.stream().mapToInt(file -> file.largestRow).max().orElse(0);
      SpillFile merged = files.write(new MergedBytes(some), largestRow);
      some.clear();
      spilled.add(merged);
      memory.release();
    }
    return spilled;
  }

  /** Returns how many of the first files there is memory to read. A merge needs two in any case. */
  private int reserveToRead(List<SpillFile> spilled) {
    int count = 0;
    for (SpillFile file : spilled) {
      if (count == MAX_FAN_IN
          || (memory.acquireMemory(file.readingMemory()) < file.readingMemory() && count >= 2)) {
        break;
      }
      count++;
    }
    return count;
  }
}
