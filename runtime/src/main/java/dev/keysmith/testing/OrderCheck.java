package dev.keysmith.testing;

import static dev.keysmith.testing.SampleRow.difference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Holds two jobs' comparators against each other, over rows that are in the new job's order. */
final class OrderCheck {
  /** Up to this many rows, every pair is compared. */
  private static final int FEW_ROWS = 500;

  private final JobSettings oldJob;
  private final JobSettings newJob;
  private final List<SampleRow> rows;

  OrderCheck(JobSettings oldJob, JobSettings newJob, List<SampleRow> rows) {
    this.oldJob = oldJob;
    this.newJob = newJob;
    this.rows = rows;
  }

  /**
   * Neighbours would be enough for a sound comparator. One that subtracts can overflow, and is
   * wrong only for rows that are far apart.
   */
  void requireSameOrder() {
    for (int gap = 1; gap < rows.size(); gap += rows.size() <= FEW_ROWS ? 1 : gap) {
      for (int i = gap; i < rows.size(); i++) {
        requireSameOrder(rows.get(i - gap), rows.get(i));
      }
    }
  }

  private void requireSameOrder(SampleRow first, SampleRow second) {
    int oldOrder = oldOrder(first, second);
    if (oldOrder != 0 && newJob.sorting.compare(first.inNewJob.bytes, second.inNewJob.bytes) == 0) {
      throw difference(
          first,
          second,
          String.format(
              "These rows sort differently. They tie in the new job, but not in the old one, which"
                  + " sorts by %s. Add what it compares to the new key.",
              oldJob.sorting));
    }
    if (oldOrder > 0) {
      throw difference(
          first,
          second,
          String.format(
              "These rows sort differently. The new job has them in this order. The old one, which"
                  + " sorts by %s, has them the other way round. Follow its directions with"
                  + " @SortAsc and @SortDesc, and its precedence with rank.",
              oldJob.sorting));
    }
  }

  /** Returns 0 where the old job leaves the order open. */
  private int oldOrder(SampleRow first, SampleRow second) {
    int forward = oldJob.sorting.compare(first.inOldJob.bytes, second.inOldJob.bytes);
    int backward = oldJob.sorting.compare(second.inOldJob.bytes, first.inOldJob.bytes);
    // A comparator written as "a > b ? 1 : -1" gives a tie the same answer both ways round.
    return Integer.signum(forward - backward);
  }

  /** Counts the neighbours that the old job could have had in either order, and the new cannot. */
  int countOpenTies() {
    int ties = 0;
    for (int i = 1; i < rows.size(); i++) {
      SampleRow first = rows.get(i - 1);
      SampleRow second = rows.get(i);
      if (!Arrays.equals(first.inNewJob.bytes, second.inNewJob.bytes)
          && oldOrder(first, second) == 0) {
        ties++;
      }
    }
    return ties;
  }

  /** A job sends equal keys, whether or not the sample has any. */
  void requireEqualKeysToShareAGroup() {
    for (SampleRow row : rows) {
      if (oldJob.grouping.compare(row.inOldJob.bytes, row.inOldJob.bytes.clone()) != 0) {
        throw new AssertionError(
            String.format(
                "Two rows with this key would group differently. They share a reduce call only in the new job. The old one groups by %s. That does not return 0 even for equal keys. Make it, and have the reducer walk all its values, before you port the job.\n  %s",
                oldJob.grouping, row));
      }
    }
  }

  /** A combiner sees neighbours among the rows that one mapper has for one reducer. */
  void requireSameCombinerCalls() {
    RawOrder oldCalls = oldJob.combining;
    RawOrder newCalls = newJob.combining;
    if (oldCalls == null || newCalls == null) {
      return;
    }
    for (List<SampleRow> share : SampleRow.split(rows, SampleRow::oldReducer)) {
      for (int i = 1; i < share.size(); i++) {
        requireSameCombinerCall(share.get(i - 1), share.get(i), oldCalls, newCalls);
      }
    }
  }

  private void requireSameCombinerCall(
      SampleRow first, SampleRow second, RawOrder oldCalls, RawOrder newCalls) {
    boolean inOldJob = oldCalls.compare(first.inOldJob.bytes, second.inOldJob.bytes) == 0;
    boolean inNewJob = newCalls.compare(first.inNewJob.bytes, second.inNewJob.bytes) == 0;
    // Different keys that merely tied in the old sort are counted as open ties.
    if (inOldJob == inNewJob || (inOldJob && !oldJob.namesCombinerGrouping)) {
      return;
    }
    throw difference(
        first,
        second,
        String.format(
            "These rows combine differently. They share a call of the combiner only in the %s job. The old one combines by %s. %s",
            inOldJob ? "old" : "new",
            oldCalls,
            inOldJob
                ? "Call combineByGroup() if that compares the @GroupBy properties, or else port that comparator too."
                : "Remove combineByGroup(), or the new job's combiner grouping comparator."));
  }

  /** Returns the groups, which are then the same in both jobs. */
  List<List<SampleRow>> requireSameGroups() {
    List<List<SampleRow>> groups = groupsOf(rows);
    // Hadoop compares neighbours within a reducer, and those may be far apart in the whole order.
    SampleRow.split(rows, SampleRow::oldReducer).forEach(this::groupsOf);
    SampleRow.split(rows, SampleRow::oldPlacement).forEach(this::groupsOf);
    return groups;
  }

  private List<List<SampleRow>> groupsOf(List<SampleRow> sorted) {
    List<List<SampleRow>> groups = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= sorted.size(); end++) {
      if (end == sorted.size() || !shareGroup(sorted.get(end - 1), sorted.get(end))) {
        groups.add(sorted.subList(start, end));
        start = end;
      }
    }
    return groups;
  }

  private boolean shareGroup(SampleRow first, SampleRow second) {
    boolean inOldJob = oldJob.grouping.compare(first.inOldJob.bytes, second.inOldJob.bytes) == 0;
    boolean inNewJob = newJob.grouping.compare(first.inNewJob.bytes, second.inNewJob.bytes) == 0;
    if (inOldJob == inNewJob) {
      return inOldJob;
    }
    throw difference(
        first,
        second,
        String.format(
            "These rows group differently. They share a reduce call only in the %s job. The old one"
                + " groups by %s. Put @GroupBy on exactly what that compares, and call Keysmith.configure.",
            inOldJob ? "old" : "new", oldJob.grouping));
  }
}
