package dev.keysmith.layout;

import java.util.Map;
import java.util.stream.Collectors;

/** One layout that a bean has had: a step of its own history, and one for each bean in it. */
final class Revision {
  /** The hash of its layout text. */
  final int hash;

  /** Has an entry for each class in it that has a history of its own. */
  final Map<Layout<?>, Step> steps;

  /** Whether values of this layout sort as they did, once they are converted. */
  final boolean keepsOrder;

  /** Whether the bean has a {@code @GroupBy}, and its group is stored as it is now. */
  final boolean keepsGroup;

  Revision(int hash, Map<Layout<?>, Step> steps, boolean keepsGroup) {
    this.hash = hash;
    this.steps = steps;
    this.keepsGroup = keepsGroup;
    keepsOrder = steps.values().stream().allMatch(step -> step.keepsOrder);
  }

  /** Says how it differs from the current layout, for messages. */
  String describe() {
    String differences =
        steps.entrySet().stream()
            .filter(entry -> !entry.getValue().isCurrent())
            .map(entry -> entry.getValue().describe(entry.getKey()))
            .collect(Collectors.joining(", "));
    return differences.isEmpty() ? "the current layout" : differences;
  }
}
