package dev.keysmith.tests.definitions;

import java.util.Comparator;
import java.util.List;

/** An interface with {@code subtypes}. */
record OneOfBean(String source, boolean isSealed, List<ConcreteBean> subtypes)
    implements Definition {
  @Override
  public Object value(Dice dice) {
    return dice.pick(subtypes).value(dice);
  }

  @Override
  public int compare(Object a, Object b) {
    int byPosition = Integer.compare(positionOf(a), positionOf(b));
    return byPosition != 0 ? byPosition : subtypes.get(positionOf(a)).compare(a, b);
  }

  @Override
  public int breakTie(Object a, Object b) {
    return subtypes.get(positionOf(a)).breakTie(a, b);
  }

  @Override
  public Comparator<Object> groups() {
    return this::compare;
  }

  @Override
  public Comparator<Object> partitions() {
    return groups();
  }

  @Override
  public List<Member> columnsOf(Object bean) {
    return subtypes.get(positionOf(bean)).properties();
  }

  @Override
  public List<Member> properties() {
    return List.of();
  }

  @Override
  public boolean isImmutable() {
    return isSealed && subtypes.stream().allMatch(Shape::isImmutable);
  }

  private int positionOf(Object bean) {
    return subtypes.stream().map(Shape::source).toList().indexOf(bean.getClass().getName());
  }
}
