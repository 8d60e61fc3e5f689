package dev.keysmith.tests.histories;

import dev.keysmith.tests.histories.Field.Role;
import dev.keysmith.tests.histories.Type.Leaf;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A few random beans, and three releases of them with random changes in between. */
final class History {
  static final int RELEASES = 3;
  static final String ROOT = "Root";
  static final String ANY = "Any";
  static final List<String> SUBTYPES = List.of("Left", "Right");

  /** The kinds of change. */
  enum Edit {
    ADD,
    ADD_KEY,
    REMOVE,
    RENAME,
    RETYPE,
    REORDER,
    REGROUP
  }

  /** An edit to a bean that first appeared in a release. */
  record Change(int release, String bean, Edit edit) {}

  final int seed;
  final Random random;
  final List<Change> changes = new ArrayList<>();

  /** Each release's beans by name. A bean holds only those before it. */
  final List<Map<String, BeanState>> releases = new ArrayList<>();

  private final Map<String, BeanState> beans = new LinkedHashMap<>();
  private final Set<String> outlines = new HashSet<>();
  private int names;

  History(int seed) {
    this.seed = seed;
    // Random's first numbers hardly differ between neighbouring seeds.
    random = new Random(new SplittableRandom(seed).nextLong());
    List<String> wanted = new ArrayList<>(List.of("Inner", "Outer").subList(0, random.nextInt(3)));
    if (random.nextInt(3) == 0) {
      wanted.addAll(SUBTYPES);
    }
    wanted.add(ROOT);
    wanted.forEach(name -> put(firstState(name)));
    releases.add(new LinkedHashMap<>(beans));
    for (int release = 1; release < RELEASES; release++) {
      boolean onlyAdds = random.nextBoolean();
      for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
        change(release, pick(wanted), onlyAdds ? Edit.ADD : pick(List.of(Edit.values())));
      }
      releases.add(new LinkedHashMap<>(beans));
    }
  }

  String packageName() {
    return "history" + seed;
  }

  String source(int release) {
    StringBuilder source = new StringBuilder();
    if (beans.containsKey(SUBTYPES.get(0))) {
      source.append("@WritableBean(subtypes = {Left.class, Right.class})\ninterface Any {}\n");
    }
    releases
        .get(release)
        .forEach(
            (name, bean) ->
                source.append(bean.source(name, SUBTYPES.contains(name) ? " implements Any" : "")));
    return source.toString();
  }

  <E> E pick(List<E> options) {
    return options.get(random.nextInt(options.size()));
  }

  private BeanState firstState(String name) {
    List<Field> fields = new ArrayList<>();
    List<String> held = holdable(name);
    if (name.equals(ROOT)) {
      held.forEach(bean -> fields.add(newField(name, around(new Type.Nested(bean)), 1)));
      if (random.nextInt(5) > 0) {
        fields.add(new Field(++names, "group", pick(List.of(Leaf.values())), Role.GROUP, 1));
      }
    }
    for (int i = 1 + random.nextInt(2); i > 0; i--) {
      fields.add(newField(name, anyType(name), 1));
    }
    Collections.shuffle(fields, random);
    // Its name keeps the layouts of any two beans apart. It is often last, and so decides little.
    int place = random.nextBoolean() ? fields.size() : random.nextInt(fields.size());
    fields.add(place, new Field(Field.SERIAL, "serial" + name, Leaf.INT, Role.REST, 1));
    return new BeanState(name, 1, fields, random.nextInt(5) == 0 ? 1 : 0, null);
  }

  private List<String> holdable(String holder) {
    List<String> earlier = beans.keySet().stream().takeWhile(name -> !name.equals(holder)).toList();
    boolean any = holder.equals(ROOT) && earlier.containsAll(SUBTYPES);
    return Stream.concat(
            earlier.stream().filter(name -> !SUBTYPES.contains(name)),
            any ? Stream.of(ANY) : Stream.empty())
        .toList();
  }

  private Type anyType(String holder) {
    List<String> held = holdable(holder);
    if (!held.isEmpty() && random.nextInt(3) == 0) {
      return around(new Type.Nested(pick(held)));
    }
    return random.nextInt(4) == 0 ? around(Leaf.STRING) : pick(List.of(Leaf.values()));
  }

  private Type around(Type element) {
    Type type = element;
    if (random.nextInt(3) > 0) {
      type = new Type.Many(pick(List.of(Type.Kind.values())), type);
    }
    return random.nextInt(6) == 0 ? new Type.Many(Type.Kind.LIST, type) : type;
  }

  private Field newField(String bean, Type type, int since) {
    return new Field(++names, "p" + names, type, anyRole(bean), since);
  }

  private Role anyRole(String bean) {
    int roll = random.nextInt(8);
    return roll == 0 && !SUBTYPES.contains(bean)
        ? Role.GROUP
        : roll < 3 ? Role.DESCENDING : Role.REST;
  }

  private void change(int release, String name, Edit wanted) {
    BeanState old = beans.get(name);
    List<Field> fields = new ArrayList<>(old.fields());
    Field field = pick(fields);
    Edit edit = isPossible(wanted, old, field) ? wanted : Edit.RENAME;
    changes.add(new Change(release, name, edit));
    int next = old.revision() + 1 + random.nextInt(2);
    int at = fields.indexOf(field);
    switch (edit) {
      case ADD ->
          fields.add(random.nextInt(fields.size() + 1), newField(name, anyType(name), next));
      case ADD_KEY -> {}
      case REMOVE -> fields.remove(at);
      case RENAME ->
          fields.set(at, new Field(field.id(), "p" + ++names, field.type(), field.role(), 1));
      case RETYPE ->
          fields.set(at, new Field(field.id(), field.name(), Leaf.STRING, field.role(), 1));
      case REORDER -> Collections.shuffle(fields, random);
      case REGROUP ->
          fields.set(at, new Field(field.id(), field.name(), field.type(), anyRole(name), 1));
    }
    if (edit == Edit.ADD || edit == Edit.ADD_KEY) {
      put(
          new BeanState(
              name, old.version(), fields, edit == Edit.ADD ? old.keySince() : next, old.former()));
    } else {
      upgrade(old, fields);
    }
  }

  private static boolean isPossible(Edit edit, BeanState bean, Field field) {
    return switch (edit) {
      case ADD_KEY -> bean.keySince() == 0;
      case REMOVE -> field.id() != Field.SERIAL;
      case RETYPE ->
          field.id() != Field.SERIAL && field.type() instanceof Leaf && field.type() != Leaf.STRING;
      default -> true;
    };
  }

  /** Follows the manual: drops the old marks, and raises the version if the layout is not new. */
  private void upgrade(BeanState old, List<Field> changed) {
    List<Field> fields =
        changed.stream()
            .map(each -> new Field(each.id(), each.name(), each.type(), each.role(), 1))
            .toList();
    int key = Math.min(old.keySince(), 1);
    BeanState next = new BeanState(old.name(), old.version(), fields, key, old);
    // A computed key that is added later must not lead back to a former layout either.
    BeanState keyed = new BeanState(old.name(), old.version(), fields, 1, old);
    boolean repeats = outlines.contains(next.outline()) || outlines.contains(keyed.outline());
    put(repeats ? new BeanState(old.name(), old.version() + 1, fields, key, old) : next);
  }

  private void put(BeanState state) {
    beans.put(state.name(), state);
    outlines.add(state.outline());
  }
}
