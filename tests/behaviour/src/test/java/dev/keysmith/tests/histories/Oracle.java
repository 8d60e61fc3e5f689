package dev.keysmith.tests.histories;

import dev.keysmith.tests.histories.History.Change;
import dev.keysmith.tests.histories.History.Edit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Says what a history means for values, from the manual alone. It calls nothing of Keysmith. */
final class Oracle {
  /** A bean's values by the ids of their fields. */
  record Row(String bean, Map<Integer, Object> values) {
    int serial() {
      return (int) values.get(Field.SERIAL);
    }
  }

  private final History history;
  private int serials;

  Oracle(History history) {
    this.history = history;
  }

  Row draw(String bean, int release) {
    Map<Integer, Object> values = new HashMap<>();
    for (Field field : state(bean, release).fields()) {
      values.put(
          field.id(),
          field.id() == Field.SERIAL ? (Object) serials++ : draw(field.type(), release));
    }
    return new Row(bean, values);
  }

  private Object draw(Type type, int release) {
    if (type instanceof Type.Leaf leaf) {
      return history.pick(leaf.values);
    }
    if (history.random.nextInt(5) == 0) {
      return null;
    }
    if (type instanceof Type.Many many) {
      List<Object> elements = new ArrayList<>();
      boolean optional = many.kind() == Type.Kind.OPTIONAL;
      for (int i = history.random.nextInt(optional ? 2 : 4); i > 0; i--) {
        Object element = draw(many.element(), release);
        if (!(optional && element == null)
            && !(many.kind().isDistinct() && elements.contains(element))) {
          elements.add(element);
        }
      }
      return elements;
    }
    return draw(
        type.source().equals(History.ANY) ? history.pick(History.SUBTYPES) : type.source(),
        release);
  }

  /** The row that a later release must read. */
  Row convert(Row row, int from, int to) {
    Map<Integer, Object> values = new HashMap<>();
    for (Field field : state(row.bean(), to).fields()) {
      Type first = firstType(row.bean(), field, from, to);
      Object value =
          row.values().containsKey(field.id())
              ? convertValue(row.values().get(field.id()), from, to)
              : first.absent();
      values.put(field.id(), first.equals(field.type()) ? value : "was " + value);
    }
    return new Row(row.bean(), values);
  }

  /** A field's type in the old release, or else when it was added. It is retyped at most once. */
  private Type firstType(String bean, Field field, int from, int to) {
    return state(bean, from)
        .field(field.id())
        .orElseGet(
            () ->
                Stream.iterate(state(bean, to), state -> state != null, BeanState::former)
                    .flatMap(state -> state.field(field.id()).stream())
                    .reduce((newer, older) -> older)
                    .orElseThrow())
        .type();
  }

  private Object convertValue(Object value, int from, int to) {
    if (value instanceof List<?> elements) {
      return elements.stream().map(element -> convertValue(element, from, to)).toList();
    }
    return value instanceof Row row ? convert(row, from, to) : value;
  }

  List<Field> group(int release) {
    return state(History.ROOT, release).fields().stream()
        .filter(field -> field.role() == Field.Role.GROUP)
        .toList();
  }

  /** Whether only {@code @Since} outside the group happened, so that nothing may be refused. */
  boolean mustKeepOrder(int from, int to) {
    Set<String> inGroup = within(group(to), to, true);
    return !group(from).isEmpty()
        && group(from).equals(group(to))
        && changes(from, to)
            .allMatch(change -> change.edit() == Edit.ADD && !inGroup.contains(change.bean()));
  }

  /** Whether the root's fingerprint has changed. A subtype is outside it. */
  boolean changesFingerprint(int from, int to) {
    Set<String> covered = within(state(History.ROOT, to).fields(), to, false);
    return changes(from, to)
        .anyMatch(change -> change.bean().equals(History.ROOT) || covered.contains(change.bean()));
  }

  /** Whether the hash may have changed while other rows of the file show no sign of it. */
  boolean changesOnlyASubtypeInTheHash(int from, int to) {
    List<Field> hashed = group(to).isEmpty() ? state(History.ROOT, to).fields() : group(to);
    Set<String> subtypes = Set.copyOf(History.SUBTYPES);
    Set<String> plain = within(hashed, to, false);
    Set<String> all = within(hashed, to, true);
    return all.containsAll(subtypes)
        && changes(from, to).anyMatch(change -> all.contains(change.bean()))
        && changes(from, to).noneMatch(change -> plain.contains(change.bean()));
  }

  private Stream<Change> changes(int from, int to) {
    return history.changes.stream()
        .filter(change -> change.release() > from && change.release() <= to);
  }

  private Set<String> within(List<Field> fields, int release, boolean throughSubtypes) {
    Set<String> beans = new HashSet<>();
    for (String held : fields.stream().flatMap(field -> field.type().bean().stream()).toList()) {
      List<String> subtypes = throughSubtypes ? History.SUBTYPES : List.of();
      for (String bean : held.equals(History.ANY) ? subtypes : List.of(held)) {
        beans.add(bean);
        beans.addAll(within(state(bean, release).fields(), release, throughSubtypes));
      }
    }
    return beans;
  }

  BeanState state(String bean, int release) {
    return history.releases.get(release).get(bean);
  }
}
