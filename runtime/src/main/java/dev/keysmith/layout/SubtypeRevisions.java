package dev.keysmith.layout;

import dev.keysmith.codec.Choices;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The former layouts of a bean's subtypes. Each value's choice names its own, so they do not
 * multiply, and a record with the current fingerprint may hold one.
 */
final class SubtypeRevisions {
  private final long[] sortedChoices;
  private final Revision[] byChoice;

  SubtypeRevisions(List<? extends Layout<?>> subtypes, Choices choices) {
    Map<Long, Revision> sorted = new TreeMap<>();
    for (int position = 0; position < subtypes.size(); position++) {
      Layout<?> subtype = subtypes.get(position);
      for (Revision revision : subtype.history().revisions) {
        String name = SubtypeLayout.choiceName(subtype, Layout.nameOf(revision.hash));
        Revision other = sorted.put(choices.idOf(position, name), revision);
        if (other != null) {
          throw History.indistinct(subtype, other, revision);
        }
      }
      sorted.remove(choices.idOf(position, SubtypeLayout.choiceName(subtype, subtype.description)));
    }
    sortedChoices = sorted.keySet().stream().mapToLong(id -> id).toArray();
    byChoice = sorted.values().toArray(new Revision[0]);
  }

  boolean isEmpty() {
    return byChoice.length == 0;
  }

  /** Takes {@link Choices#idAt}. Returns null for a current layout, and for an unknown one. */
  @Nullable Revision find(long choice) {
    int index = Arrays.binarySearch(sortedChoices, choice);
    return index < 0 ? null : byChoice[index];
  }
}
