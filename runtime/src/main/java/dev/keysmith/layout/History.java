package dev.keysmith.layout;

import dev.keysmith.format.Header;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every layout that a bean reads, worked out as its class loads. */
final class History {
  /** A fingerprint has 21 bits, so among many more layouts two would usually share one. */
  static final int MAX_LAYOUTS = 1024;

  /** The current one comes first. */
  final List<Revision> revisions;

  private final int[] sortedTags;
  private final Revision[] byTag;

  /** Takes the revisions of the class itself, the current one first, and adds its former beans'. */
  History(Layout<?> layout, List<Revision> own, List<? extends Former<?, ?>> formers) {
    revisions = new ArrayList<>(own);
    for (Former<?, ?> former : formers) {
      Step step = Step.of(former);
      for (Revision old : former.layout.history().revisions) {
        Map<Layout<?>, Step> steps = new LinkedHashMap<>(Collections.singletonMap(layout, step));
        steps.putAll(old.steps);
        revisions.add(new Revision(old.hash, steps, /* keepsGroup= */ false));
      }
    }
    requireWithinLimit(layout, revisions.size());
    Map<Integer, Revision> sorted = new TreeMap<>();
    for (Revision revision : revisions) {
      Revision other = sorted.put(Header.tag(revision.hash), revision);
      if (other != null) {
        throw indistinct(layout, other, revision);
      }
    }
    sortedTags = sorted.keySet().stream().mapToInt(tag -> tag).toArray();
    byTag = sorted.values().toArray(new Revision[0]);
  }

  @Nullable Revision find(int tag) {
    int index = Arrays.binarySearch(sortedTags, tag);
    return index < 0 ? null : byTag[index];
  }

  static void requireWithinLimit(Layout<?> layout, int count) {
    if (count > MAX_LAYOUTS) {
      throw new LinkageError(
          layout.type.getName()
              + " would read more than "
              + MAX_LAYOUTS
              + " layouts, the limit: its revisions multiply with those of the beans that it holds. Rewrite the oldest files, and remove the lowest @Since numbers and the oldest @Upgrade methods from those beans.");
    }
  }

  static LinkageError indistinct(Layout<?> layout, Revision one, Revision other) {
    return new LinkageError(
        String.format(
            "%s cannot tell two of its layouts apart: (%s) and (%s). %s",
            layout.type.getName(),
            one.describe(),
            other.describe(),
            one.hash == other.hash
                ? "They have the same properties. Remove the @Since or @Upgrade that repeats the layout; or, if it is their meaning that changed, raise the version of the newer bean."
                : "Their fingerprints are equal by chance. Give the property that was added or changed last another name."));
  }
}
