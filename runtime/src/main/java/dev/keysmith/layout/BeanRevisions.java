package dev.keysmith.layout;

import dev.keysmith.codec.UntypedCodec;
import dev.keysmith.format.Murmur3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Lists the layouts of a class or Java record: each number of {@code @Since}, with each revision of
 * each bean that it then held. Nothing says which of them were ever written together, but one class
 * was in one state wherever it stood in a record.
 */
final class BeanRevisions {
  private final BeanLayout<?> layout;
  private final int version;
  private final Property[] properties;
  private final List<Revision> revisions = new ArrayList<>();

  private BeanRevisions(BeanLayout<?> layout, int version, Property[] properties) {
    this.layout = layout;
    this.version = version;
    this.properties = properties;
  }

  /** The current one comes first. */
  static List<Revision> of(
      BeanLayout<?> layout, int version, Property[] properties, boolean hasFormers) {
    TreeSet<Integer> numbers = new TreeSet<>(Collections.singleton(Property.FIRST_REVISION));
    for (Property property : properties) {
      numbers.add(property.since);
    }
    BeanRevisions all = new BeanRevisions(layout, version, properties);
    all.add(Step.CURRENT, hasFormers || numbers.size() > 1);
    for (int number : numbers.headSet(numbers.last())) {
      // An added computed key differs from row to row, unlike an added property's default.
      boolean keepsOrder =
          Arrays.stream(properties)
              .noneMatch(added -> added.since > number && added.column == Property.COMPUTED);
      all.add(Step.numbered(number, keepsOrder), true);
    }
    return all.revisions;
  }

  private void add(Step step, boolean hasOwnHistory) {
    Property[] present =
        Arrays.stream(properties)
            .filter(each -> each.since <= step.number)
            .toArray(Property[]::new);
    Combination start = new Combination();
    if (hasOwnHistory) {
      start.steps.put(layout, step);
    }
    List<Combination> combinations = Collections.singletonList(start);
    for (Layout<?> nested : changedBeansIn(present)) {
      combinations = multiply(combinations, nested);
    }
    for (Combination each : combinations) {
      String text = Property.layoutText(version, present, each::nameOf);
      revisions.add(new Revision(Murmur3.hash(text), each.steps, keepsGroup(step, each)));
    }
    History.requireWithinLimit(layout, revisions.size());
  }

  private static Set<Layout<?>> changedBeansIn(Property[] present) {
    Set<Layout<?>> changed = new LinkedHashSet<>();
    for (Property property : present) {
      property.codec.describe(
          bean -> {
            if (((Layout<?>) bean).history().revisions.size() > 1) {
              changed.add((Layout<?>) bean);
            }
            return bean.description;
          });
    }
    return changed;
  }

  private List<Combination> multiply(List<Combination> combinations, Layout<?> nested) {
    List<Combination> product = new ArrayList<>();
    for (Combination combination : combinations) {
      for (Revision revision : nested.history().revisions) {
        if (combination.agreesWith(revision)) {
          product.add(combination.with(nested, revision));
          History.requireWithinLimit(layout, product.size());
        }
      }
    }
    return product;
  }

  private boolean keepsGroup(Step step, Combination combination) {
    return layout.hasGroupBy()
        && Arrays.stream(properties)
            .filter(property -> property.role == Property.Role.GROUP)
            .allMatch(
                property ->
                    property.since <= step.number
                        && property
                            .codec
                            .describe(combination::nameOf)
                            .equals(property.codec.description));
  }

  /** A revision for each of the nested beans that have been looked at so far. */
  private static final class Combination {
    final Map<UntypedCodec, Revision> chosen = new HashMap<>();
    final Map<Layout<?>, Step> steps = new LinkedHashMap<>();

    boolean agreesWith(Revision revision) {
      return revision.steps.entrySet().stream()
          .allMatch(
              entry ->
                  entry.getValue().equals(steps.getOrDefault(entry.getKey(), entry.getValue())));
    }

    Combination with(Layout<?> nested, Revision revision) {
      Combination longer = new Combination();
      longer.chosen.putAll(chosen);
      longer.chosen.put(nested, revision);
      longer.steps.putAll(steps);
      longer.steps.putAll(revision.steps);
      return longer;
    }

    String nameOf(UntypedCodec bean) {
      Revision revision = chosen.get(bean);
      return revision == null ? bean.description : Layout.nameOf(revision.hash);
    }
  }
}
