package dev.keysmith.tests.aggregates;

import static dev.keysmith.tests.aggregates.KeyRows.fill;
import static dev.keysmith.tests.aggregates.KeyRows.rowOf;
import static dev.keysmith.tests.aggregates.KeyRows.sink;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.GroupBy;
import dev.keysmith.Max;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import dev.keysmith.sort.aggregate.GroupTable;
import dev.keysmith.sort.engine.RowSink;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

/** A table with so many groups that rows wait to be looked up together, and that fills up. */
class LargeTableTest {
  /** Enough for about 20,000 groups. */
  private static final int MEMORY = 2 << 20;

  private static final int ROWS = 200_003;

  @WritableBean(name = "VisitWritable")
  record Visit(@GroupBy int page, @Sum BigDecimal cost, @Max String note) {
    Visit plus(Visit other) {
      return new Visit(
          page, cost.add(other.cost), note.compareTo(other.note) < 0 ? other.note : note);
    }
  }

  private final Random random = new Random(7);
  private final Map<Integer, Visit> handedOn = new HashMap<>();
  private final LongAdder saved = new LongAdder();
  private final RowSink table =
      GroupTable.stage(
          VisitWritable.LAYOUT,
          MEMORY,
          saved::add,
          sink(
              (row, partition) -> {
                Visit visit = fill(new VisitWritable(), row).get();
                assertThat(partition).isEqualTo(visit.page() % 3);
                handedOn.merge(visit.page(), visit, Visit::plus);
              }));

  private void add(Visit visit) throws IOException {
    table.add(rowOf(new VisitWritable(visit)), visit.page() % 3);
  }

  /** Checks the totals, and returns the share of the rows that the table has merged. */
  private double merge(IntUnaryOperator pageOfRow) throws IOException {
    Map<Integer, Visit> expected = new HashMap<>();
    for (int row = 0; row < ROWS; row++) {
      // Some notes make their group grow, and a few are too long to wait.
      String note = "n".repeat(random.nextInt(row % 1000 == 0 ? 900 : 6));
      Visit visit = new Visit(pageOfRow.applyAsInt(row), BigDecimal.valueOf(row, 2), note);
      expected.merge(visit.page(), visit, Visit::plus);
      add(visit);
    }
    table.flush();
    assertThat(handedOn.equals(expected)).as("the totals are those of a HashMap").isTrue();
    return (double) saved.sum() / ROWS;
  }

  @Test
  void groupsThatFitBecomeOneRowEach() throws IOException {
    merge(row -> random.nextInt(12_000));
    assertThat(saved.sum()).isEqualTo(ROWS - handedOn.size());
  }

  @Test
  void aFullTableGoesOnMergingTheGroupsThatItHas() throws IOException {
    assertThat(merge(row -> random.nextInt(40_000))).isGreaterThan(0.4);
  }

  @Test
  void aFullTableGivesWayWhenTheInputMovesOn() throws IOException {
    assertThat(merge(row -> row / 3)).isGreaterThan(0.55);
  }

  @Test
  void aFailureAmongWaitingRowsCannotBeSwallowed() throws IOException {
    for (int page = 0; page < 10_000; page++) {
      add(new Visit(page, BigDecimal.ONE, ""));
    }
    assertThatThrownBy(
            () -> {
              add(new Visit(1, new BigDecimal("1E+999999"), ""));
              for (int page = 0; page < 100; page++) {
                add(new Visit(page, BigDecimal.ONE, ""));
              }
            })
        .hasMessageContaining("Visit.cost");
    assertThatThrownBy(table::flush).hasMessageContaining("Visit.cost");
  }
}
