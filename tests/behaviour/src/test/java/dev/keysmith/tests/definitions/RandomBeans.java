package dev.keysmith.tests.definitions;

import static java.util.stream.Collectors.joining;

import dev.keysmith.tests.definitions.Member.Keying;
import dev.keysmith.tests.definitions.Member.Role;
import dev.keysmith.tests.definitions.RandomTypes.Typed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Makes up bean definitions, and writes their source. */
final class RandomBeans {
  private final Random random;
  private final RandomTypes types;
  private final StringBuilder declarations = new StringBuilder();
  private String packageName = "";
  private int names;

  RandomBeans(Random random) {
    this.random = random;
    this.types = new RandomTypes(random, this);
  }

  /** Starts a package, and makes up a bean in it along with all that the bean needs. */
  Definition nextIn(String newPackage) {
    packageName = newPackage;
    declarations.setLength(0);
    return next(random.nextInt(4), false);
  }

  /** The source of the current package. */
  String declarations() {
    return declarations.toString();
  }

  Definition next(int depth, boolean ordered) {
    if (random.nextInt(8) > 0) {
      return concrete(depth, ordered, "");
    }
    String name = "OneOf" + names++;
    List<ConcreteBean> subtypes = new ArrayList<>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      subtypes.add(concrete(Math.min(depth, 1), ordered, "implements " + name));
    }
    Collections.shuffle(subtypes, random);
    boolean sealed = random.nextBoolean();
    declarations.append(
        "@WritableBean(subtypes = {%s}) %sinterface %s {}\n"
            .formatted(
                subtypes.stream().map(bean -> bean.source() + ".class").collect(joining(", ")),
                sealed ? "sealed " : "",
                name));
    return new OneOfBean(qualified(name), sealed, subtypes);
  }

  /** Declares a record that is no bean, with one component named {@code content}. */
  String declareBox(String content) {
    String name = "Box" + names++;
    declarations.append("record %s(%s content) {}\n".formatted(name, content));
    return qualified(name);
  }

  String declareAdapter(String from, String to, String store, String load) {
    String name = "Adapter" + names++;
    declarations.append(
        """
        class %1$s implements Adapter<%2$s, %3$s> {
          public %3$s store(%2$s value) { return %4$s; }
          public %2$s load(%3$s stored) { return %5$s; }
        }
        """
            .formatted(name, from, to, store, load));
    return name;
  }

  private ConcreteBean concrete(int depth, boolean ordered, String supertypes) {
    int count = random.nextInt(25) == 0 ? 0 : 1 + random.nextInt(2 + 2 * Math.min(depth, 2));
    boolean grouped = supertypes.isEmpty() && random.nextInt(3) > 0;
    Keyings keyings = new Keyings(grouped);
    List<Member> members = new ArrayList<>();
    List<Member> keys = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      // Names in no alphabetical order, which must not be mistaken for that of declaration.
      String name = (char) ('a' + random.nextInt(26)) + "p" + i;
      boolean plain = random.nextInt(3) == 0;
      Typed type = types.next(depth, ordered || !plain);
      Keying keying =
          plain ? new Keying(Role.REST, false, null, null, false) : keyings.next(type.shape());
      Member property = new Member(name, type.shape(), type.annotations(), keying, null);
      members.add(property);
      if (random.nextInt(6) == 0) {
        keys.add(computedFrom(property, !plain, keyings));
      }
    }
    members.addAll(keys);
    String name = "Bean" + names++;
    Style style = List.of(Style.values()).get(random.nextInt(Style.values().length));
    ConcreteBean bean = new ConcreteBean(qualified(name), style, members);
    declarations.append(style.declare(name, supertypes, bean));
    return bean;
  }

  private Member computedFrom(Member property, boolean isOrdered, Keyings keyings) {
    String name = property.name() + "Key";
    if (isOrdered && random.nextBoolean()) {
      Shape shape = property.shape();
      return new Member(
          name, shape, property.typeAnnotations(), keyings.nextKey(shape), property.name());
    }
    String formula =
        property.shape().isPrimitive()
            ? "String.valueOf(" + property.name() + ").length() % 3"
            : property.name() + " == null ? 1 : 0";
    return new Member(name, Leaves.INT, "", keyings.nextKey(Leaves.INT), formula);
  }

  private String qualified(String name) {
    return packageName + "." + name;
  }

  /** Hands out one bean's ordering annotations, so that together they are legal. */
  private final class Keyings {
    private final boolean grouped;
    private final Set<Role> ranked = EnumSet.noneOf(Role.class);
    private final Deck<Integer> ranks =
        new Deck<>(Stream.iterate(-3, rank -> rank + 1).limit(20).toList(), random);

    Keyings(boolean grouped) {
      this.grouped = grouped;
      Stream.of(Role.GROUP, Role.SORT).filter(role -> random.nextBoolean()).forEach(ranked::add);
    }

    Keying next(Shape shape) {
      Role role =
          grouped && random.nextBoolean()
              ? Role.GROUP
              : random.nextInt(4) > 0 ? Role.SORT : Role.REST;
      int nulls = shape.isPrimitive() ? 2 : random.nextInt(4);
      return new Keying(
          role,
          role != Role.REST && random.nextBoolean(),
          ranked.contains(role) ? ranks.deal() : null,
          nulls < 2 ? List.of("FIRST", "LAST").get(nulls) : null,
          (role == Role.GROUP || !grouped) && random.nextInt(3) == 0);
    }

    /** A method is a computed key only if it groups, sorts or partitions. */
    Keying nextKey(Shape shape) {
      Keying keying = next(shape);
      return keying.role() != Role.REST || keying.partitions() ? keying : nextKey(shape);
    }
  }
}
