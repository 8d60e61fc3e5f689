package dev.keysmith.tests.migration;

import dev.keysmith.GroupBy;
import dev.keysmith.PartitionBy;
import dev.keysmith.WritableBean;
import dev.keysmith.io.BeanWritable;
import java.util.function.BiFunction;

/** Generated keys that might replace {@link Point}. Which is right depends on the old job. */
final class PointPorts {
  static final Port PLAIN = new Port(PlainKey.class, (x, y) -> new PlainKey(new Plain(x, y)));
  static final Port GROUPED_BY_X =
      new Port(GroupedKey.class, (x, y) -> new GroupedKey(new Grouped(x, y)));
  static final Port PARTITIONED_BY_X =
      new Port(PartitionedKey.class, (x, y) -> new PartitionedKey(new Partitioned(x, y)));

  private PointPorts() {}

  record Port(
      Class<? extends BeanWritable<?>> keyClass,
      BiFunction<Integer, Integer, BeanWritable<?>> key) {}

  @WritableBean(name = "PlainKey")
  record Plain(int x, int y) {}

  @WritableBean(name = "GroupedKey")
  record Grouped(@GroupBy int x, int y) {}

  @WritableBean(name = "PartitionedKey")
  record Partitioned(@PartitionBy int x, int y) {}
}
