package dev.keysmith.spark;

import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import java.util.Arrays;
import java.util.Queue;
import scala.Tuple2;

/**
 * The end of the pipeline before the shuffle: it fills a block for each partition. The partitions
 * share its memory, so with very many of them each row goes alone, as in Spark's own shuffles.
 */
final class BlockPacker implements RowSink {
  private static final byte[] NO_BYTES = {};

  private final Queue<Tuple2<Integer, Block>> packed;
  private final int capacity;
  private final byte[][] filling;
  private final int[] lengths;

  BlockPacker(int partitions, int memory, Queue<Tuple2<Integer, Block>> packed) {
    this.packed = packed;
    capacity = Math.min(Block.USUAL_LIMIT, memory / partitions);
    filling = new byte[partitions][];
    lengths = new int[partitions];
    Arrays.fill(filling, NO_BYTES);
  }

  @Override
  public void add(Row row, int partition) {
    int length = row.end - row.start;
    if (length > filling[partition].length - lengths[partition]) {
      if (length > capacity) {
        sendAlone(row, partition);
        return;
      }
      send(partition);
      filling[partition] = new byte[capacity];
    }
    System.arraycopy(row.bytes, row.start, filling[partition], lengths[partition], length);
    lengths[partition] += length;
  }

  private void sendAlone(Row row, int partition) {
    Block block =
        row.offersArray
            ? new Block(row.bytes, row.start, row.end)
            : new Block(Arrays.copyOfRange(row.bytes, row.start, row.end), 0, row.end - row.start);
    row.offersArray = false;
    packed.add(new Tuple2<>(partition, block));
  }

  private void send(int partition) {
    if (lengths[partition] > 0) {
      packed.add(new Tuple2<>(partition, new Block(filling[partition], 0, lengths[partition])));
      filling[partition] = NO_BYTES;
      lengths[partition] = 0;
    }
  }

  @Override
  public void flush() {
    for (int partition = 0; partition < filling.length; partition++) {
      send(partition);
    }
  }

  @Override
  public void close() {}
}
