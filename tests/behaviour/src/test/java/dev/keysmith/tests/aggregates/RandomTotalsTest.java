package dev.keysmith.tests.aggregates;

import static dev.keysmith.tests.aggregates.KeyRows.fill;
import static dev.keysmith.tests.aggregates.KeyRows.recordOf;
import static dev.keysmith.tests.aggregates.KeyRows.rowOf;
import static dev.keysmith.tests.aggregates.KeyRows.sink;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.sort.aggregate.GroupMerger;
import dev.keysmith.sort.aggregate.GroupTable;
import dev.keysmith.sort.engine.Row;
import dev.keysmith.sort.engine.RowSink;
import dev.keysmith.testing.ReducerInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * Totals are the oracle's to the last bit, whichever subtotals were made on the way. -Dtotals.cases
 * runs more.
 */
class RandomTotalsTest {
  @Test
  void totalsDoNotDependOnSubtotals() throws IOException {
    long merged = 0;
    for (long seed : LongStream.range(0, Long.getLong("totals.cases", 150)).toArray()) {
      Random random = new Random(new Random(seed).nextLong());
      List<Everything> rows =
          new RandomRows(random)
              .draw(1 + random.nextInt(seed % 3 == 0 ? 200 : 4), 1 + random.nextInt(9));

      List<EverythingWritable> subtotals = new ArrayList<>();
      for (int from = 0, to; from < rows.size(); from = to) {
        to = from + 1 + random.nextInt(rows.size() - from);
        List<EverythingWritable> part =
            rows.subList(from, to).stream().map(EverythingWritable::new).toList();
        part = random.nextBoolean() ? throughTable(part, 3000 + random.nextInt(20_000)) : part;
        subtotals.addAll(random.nextBoolean() ? throughMerger(part) : part);
      }
      merged += rows.size() - subtotals.size();

      List<Everything> beans = subtotals.stream().map(EverythingWritable::get).toList();
      assertThat(ReducerInput.of(EverythingWritable.class, beans).groups())
          .as("seed %d", seed)
          .isEqualTo(Oracle.totals(rows).stream().map(List::of).toList());
    }
    assertThat(merged).as("rows saved by subtotals").isGreaterThan(1000);
  }

  private static List<EverythingWritable> throughTable(List<EverythingWritable> keys, int memory)
      throws IOException {
    List<EverythingWritable> left = new ArrayList<>();
    RowSink collector =
        sink(
            (row, partition) -> {
              assertThat(partition).isEqualTo(Math.floorMod(keyOf(row).hashCode(), 3));
              left.add(keyOf(row));
            });
    LongAdder saved = new LongAdder();
    RowSink table = GroupTable.stage(EverythingWritable.LAYOUT, memory, saved::add, collector);
    for (EverythingWritable key : keys) {
      table.add(rowOf(key), Math.floorMod(key.hashCode(), 3));
    }
    table.flush();
    assertThat(saved.sum()).isEqualTo(keys.size() - left.size());
    return left;
  }

  private static List<EverythingWritable> throughMerger(List<EverythingWritable> keys)
      throws IOException {
    List<EverythingWritable> sorted = keys.stream().sorted().toList();
    GroupMerger merger = new GroupMerger(EverythingWritable.LAYOUT);
    List<EverythingWritable> left = new ArrayList<>();
    for (int next = 0; next < sorted.size(); ) {
      while (next < sorted.size() && merger.offer(recordOf(sorted.get(next)), 0)) {
        next++;
      }
      for (Row subtotal : merger.takeSubtotals()) {
        left.add(keyOf(subtotal));
      }
    }
    assertThat(left).isSorted();
    return left;
  }

  /** Also holds the row to the bytes that its bean would have, so that equal totals are equal. */
  private static EverythingWritable keyOf(Row row) throws IOException {
    EverythingWritable key = fill(new EverythingWritable(), row);
    assertThat(Arrays.copyOfRange(row.bytes, row.keyAt(), row.end))
        .isEqualTo(recordOf(new EverythingWritable(key.get())));
    return key;
  }
}
