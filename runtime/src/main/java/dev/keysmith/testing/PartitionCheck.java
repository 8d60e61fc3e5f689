package dev.keysmith.testing;

import static dev.keysmith.testing.SampleRow.difference;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds two jobs' partitioners against each other, over rows that are in sorted order. */
final class PartitionCheck {
  /** Colliding hashes are scattered. This many, all between neighbours, are no accident. */
  private static final int TOO_MANY_COINCIDENCES = 3;

  private final Partitioning oldPartitioning;
  private final List<SampleRow> rows;

  PartitionCheck(Partitioning oldPartitioning, List<SampleRow> rows) {
    this.oldPartitioning = oldPartitioning;
    this.rows = rows;
  }

  /** A partitioner that divides a group makes several reduce calls of it. */
  void requireSameShares(List<SampleRow> group) {
    if (group.size() == 1) {
      return;
    }
    String dividedBefore =
        String.format(
            "These rows group differently. The old job, which partitions by %s, can send them to"
                + " different reducers, and the new one gives them one reduce call. If that was"
                + " meant, keep the partitioner. If not, the old job's answer was wrong.",
            oldPartitioning);
    String dividedNow =
        "These rows group differently. They shared a reduce call, and the new job's partitioner can"
            + " send them to different reducers.";
    requireTogether(group, SampleRow::newPlacement, SampleRow::oldPlacement, dividedBefore);
    requireTogether(group, SampleRow::oldPlacement, SampleRow::newPlacement, dividedNow);
    requireTogether(group, SampleRow::newReducer, SampleRow::oldReducer, dividedBefore);
    requireTogether(group, SampleRow::oldReducer, SampleRow::newReducer, dividedNow);
  }

  /** Where a reducer's number means something, a reader of the part files may rely on it. */
  void requireSameMeaningOfParts() {
    if (oldPartitioning.isByHashCode()
        || rows.stream().map(SampleRow::oldReducer).distinct().count() < 2) {
      return;
    }
    if (firstDescent(SampleRow::oldReducer) < 0) {
      int descent = firstDescent(SampleRow::newReducer);
      if (descent >= 0) {
        throw difference(
            rows.get(descent - 1),
            rows.get(descent),
            String.format(
                "Under %s the part files, in name order, were one sorted sequence. The new job puts"
                    + " the second of these rows in an earlier file than the first. Keep the"
                    + " partitioner, or use totalOrder(). If it was chance, add more groups.",
                oldPartitioning));
      }
    } else if (rows.stream().allMatch(row -> row.oldPlacement().isFixed())) {
      for (SampleRow row : rows) {
        if (row.oldReducer() != row.newReducer()) {
          throw new AssertionError(
              String.format(
                  "%s sends this row to reducer %d however many there are, and the new job sends it"
                      + " to reducer %d. Keep the partitioner.\n  %s",
                  oldPartitioning, row.oldReducer(), row.newReducer(), row));
        }
      }
    }
  }

  /**
   * Equal hashes look the same whether they are meant or not, so they count as meant unless the
   * user has said what the old job chose reducers by.
   */
  void requireSameCompany(@Nullable Function<SampleRow, Object> chosenBy) {
    String parted =
        String.format(
            "These rows shared a reducer by design, and no longer do. The old job partitions by %s."
                + " Put @PartitionBy on what that reads, or keep the partitioner.",
            oldPartitioning);
    if (chosenBy == null) {
      requireTogether(
          rows,
          SampleRow::oldPlacement,
          SampleRow::newPlacement,
          parted + " If their hashes only collide, say what it reads with reducersChosenBy.");
      return;
    }
    requireTogether(
        rows,
        chosenBy,
        SampleRow::oldPlacement,
        "reducersChosenBy gives these rows equal results, but the old job can send them to"
            + " different reducers. Return all that it partitions by.");
    requireTogether(rows, chosenBy, SampleRow::newPlacement, parted);
    if (sharesOnlyAmongNeighbours(chosenBy) && !areRanges(SampleRow::newReducer)) {
      requireTogether(
          rows,
          SampleRow::oldPlacement,
          SampleRow::newPlacement,
          parted + " reducersChosenBy tells them apart, but collisions are not this regular.");
    }
  }

  private boolean sharesOnlyAmongNeighbours(Function<SampleRow, Object> chosenBy) {
    long collisions =
        rows.stream().map(chosenBy).distinct().count()
            - rows.stream().map(SampleRow::oldPlacement).distinct().count();
    long amongNeighbours =
        IntStream.range(1, rows.size())
            .filter(i -> followsEqual(i, SampleRow::oldPlacement) && !followsEqual(i, chosenBy))
            .count();
    return collisions >= TOO_MANY_COINCIDENCES && amongNeighbours >= collisions;
  }

  private boolean followsEqual(int index, Function<SampleRow, ?> label) {
    return label.apply(rows.get(index - 1)).equals(label.apply(rows.get(index)));
  }

  private boolean areRanges(Function<SampleRow, Integer> reducer) {
    return firstDescent(reducer) < 0 && rows.stream().map(reducer).distinct().count() > 1;
  }

  /** The index of the first row that goes to an earlier reducer than the row before, or -1. */
  private int firstDescent(Function<SampleRow, Integer> reducer) {
    return IntStream.range(1, rows.size())
        .filter(i -> reducer.apply(rows.get(i)) < reducer.apply(rows.get(i - 1)))
        .findFirst()
        .orElse(-1);
  }

  /** Reports the first two rows that are equal by one label and not by the other. */
  private static void requireTogether(
      List<SampleRow> rows,
      Function<SampleRow, ?> given,
      Function<SampleRow, ?> required,
      String explanation) {
    Map<Object, SampleRow> firsts = new HashMap<>();
    for (SampleRow row : rows) {
      SampleRow first = firsts.putIfAbsent(given.apply(row), row);
      if (first != null && !required.apply(first).equals(required.apply(row))) {
        throw difference(first, row, explanation);
      }
    }
  }
}
