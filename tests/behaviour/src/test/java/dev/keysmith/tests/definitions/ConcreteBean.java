package dev.keysmith.tests.definitions;

import dev.keysmith.tests.definitions.Member.Role;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;

/** A class or record, with its members in declaration order. */
record ConcreteBean(String source, Style style, List<Member> members) implements Definition {
  @Override
  public List<Member> properties() {
    return members.stream().filter(member -> !member.isComputed()).toList();
  }

  @Override
  public List<Member> columnsOf(Object bean) {
    return properties();
  }

  @Override
  public Object value(Dice dice) {
    List<Member> properties = properties();
    Object[] values =
        properties.stream()
            .map(
                property ->
                    style.fillsInPlace(property)
                        ? property.shape().value(dice.part())
                        : property.shape().valueOrNull(dice.part()))
            .toArray();
    if (style.hasOnlyFinalFields()) {
      return Reflection.construct(dice.load(source), values);
    }
    Object bean = Reflection.construct(dice.load(source));
    for (int i = 0; i < values.length; i++) {
      Reflection.set(bean, properties.get(i).name(), values[i]);
    }
    return bean;
  }

  @Override
  public int compare(Object a, Object b) {
    return by(member -> true, Member::order).compare(a, b);
  }

  @Override
  public int breakTie(Object a, Object b) {
    return by(member -> true, Member::ties).compare(a, b);
  }

  @Override
  public Comparator<Object> groups() {
    return byAnyOrElse(member -> member.keying().role() == Role.GROUP, this::compare);
  }

  @Override
  public Comparator<Object> partitions() {
    return byAnyOrElse(member -> member.keying().partitions(), groups());
  }

  @Override
  public boolean isImmutable() {
    return properties().stream()
        .allMatch(property -> style.hasOnlyFinalFields() && property.shape().isImmutable());
  }

  private Comparator<Object> byAnyOrElse(Predicate<Member> wanted, Comparator<Object> otherwise) {
    return members.stream().anyMatch(wanted) ? by(wanted, Member::order) : otherwise;
  }

  /** Rule 1's precedence. The sort is stable, so declaration order decides the rest. */
  private Comparator<Object> by(
      Predicate<Member> wanted, Function<Member, Comparator<Object>> order) {
    return members.stream()
        .filter(wanted)
        .sorted(
            Comparator.comparing((Member member) -> member.keying().role())
                .thenComparing(member -> Objects.requireNonNullElse(member.keying().rank(), 0)))
        .map(order)
        .reduce(PlainShape.LEVEL, Comparator::thenComparing);
  }
}
