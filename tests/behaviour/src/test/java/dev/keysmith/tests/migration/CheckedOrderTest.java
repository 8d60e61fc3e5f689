package dev.keysmith.tests.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import dev.keysmith.testing.MigrationCheck;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Test;

/** What {@link MigrationCheck} makes of old comparators, and of the sample itself. */
class CheckedOrderTest extends PointChecks {
  @Test
  void rightPortPasses() {
    assertPasses(check(PointPorts.PLAIN));
  }

  /** Its object form is compareTo, but its raw form puts negative numbers last. */
  static class Unsigned extends WritableComparator {
    @Override
    public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
      return compareBytes(a, aAt, aLength, b, bAt, bLength);
    }
  }

  @Test
  void rawFormDecides() {
    oldJob.setSortComparatorClass(Unsigned.class);

    assertPasses(check(PointPorts.PLAIN));
    assertFails(
        check(PointPorts.PLAIN, List.of(Point.of(1, 0), Point.of(-1, 0))),
        "raw form of " + Unsigned.class.getName(),
        "\n  row 2: -1\t0\n  row 1: 1\t0");
  }

  static class Registered extends Point {
    static {
      WritableComparator.define(Registered.class, new Unsigned());
    }
  }

  @Test
  void registeredComparatorDecides() {
    oldJob.setMapOutputKeyClass(Registered.class);
    Registered negative = new Registered();
    negative.x = -1;

    assertFails(check(PointPorts.PLAIN, List.of(negative, new Registered())), "Unsigned");
  }

  static class Subtracting extends PointOrder {
    @Override
    int order(Point a, Point b) {
      return a.x - b.x;
    }
  }

  @Test
  void overflowBetweenDistantRowsIsFound() {
    oldJob.setSortComparatorClass(Subtracting.class);
    List<Point> sample = Stream.of(-3, -1, 1, 3).map(x -> Point.of(x * 400_000_000, 0)).toList();

    assertFails(check(PointPorts.GROUPED_BY_X, sample), "sort differently", "row 1", "row 4");
  }

  @Test
  void openTiesMayBeBrokenButMustStayOneGroup() {
    oldJob.setSortComparatorClass(OnlyX.class);
    oldJob.setPartitionerClass(ByX.class);

    assertThat(check(PointPorts.GROUPED_BY_X).verify()).isEqualTo(8 * 4);
    assertFails(check(PointPorts.PARTITIONED_BY_X), "group differently", "only in the old job");
  }

  @Test
  void lostOrderIsFound() {
    PointPorts.Port withoutY =
        new PointPorts.Port(PlainKey.class, (x, y) -> new PlainKey(new PointPorts.Plain(x, 0)));

    assertFails(check(withoutY), "tie in the new job");
  }

  @Test
  void mergedGroupsAreFound() {
    assertFails(check(PointPorts.GROUPED_BY_X), "only in the new job", ": 0\t0\n", ": 0\t1");
  }

  static class NeverLevel extends PointOrder {
    @Override
    int order(Point a, Point b) {
      return a.x > b.x ? 1 : -1;
    }
  }

  @Test
  void comparatorThatNeverTiesIsNamed() {
    oldJob.setSortComparatorClass(NeverLevel.class);

    assertFails(check(PointPorts.GROUPED_BY_X), "does not return 0 even for equal keys");
  }

  @Test
  void comparatorThatNeverTiesIsFoundWithoutDuplicates() {
    oldJob.setSortComparatorClass(NeverLevel.class);

    assertFails(
        check(PointPorts.PLAIN, List.of(Point.of(1, 0), Point.of(2, 0))),
        "does not return 0 even for equal keys");
  }

  private KeysmithJob groupBothByX() {
    oldJob.setGroupingComparatorClass(OnlyX.class);
    oldJob.setPartitionerClass(ByX.class);
    return Keysmith.configure(newJob, PointPorts.GROUPED_BY_X.keyClass(), IntWritable.class);
  }

  private MigrationCheck checkAsConfigured() {
    return fill(MigrationCheck.of(oldJob, newJob), PointPorts.GROUPED_BY_X, grid(8, 5));
  }

  @Test
  void jobWithATopIsCheckedByItsGroups() {
    groupBothByX().top(1);

    assertPasses(checkAsConfigured());
    oldJob.setGroupingComparatorClass(OnlyY.class);
    assertFails(checkAsConfigured(), "group differently");
  }

  @Test
  void combinersGroupsMustStayAsTheyWere() {
    KeysmithJob configured = groupBothByX();
    oldJob.setCombinerClass(Reducer.class);
    newJob.setCombinerClass(Reducer.class);
    assertPasses(checkAsConfigured());

    oldJob.setCombinerKeyGroupingComparatorClass(OnlyX.class);
    assertFails(checkAsConfigured(), "combiner only in the old job", "Call combineByGroup()");
    configured.combineByGroup();
    assertPasses(checkAsConfigured());

    oldJob.getConfiguration().unset(MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS);
    assertFails(checkAsConfigured(), "combiner only in the new job", "Remove combineByGroup()");
  }

  static class OnlyY extends PointOrder {
    @Override
    int order(Point a, Point b) {
      return Integer.compare(a.y, b.y);
    }
  }

  static class ByY extends Partitioner<Point, IntWritable> {
    @Override
    public int getPartition(Point key, IntWritable value, int reducers) {
      return key.y % reducers;
    }
  }

  @Test
  void groupsThatFormOnlyWithinAReducerAreFound() {
    oldJob.setGroupingComparatorClass(OnlyY.class);
    oldJob.setPartitionerClass(ByY.class);

    assertFails(check(PointPorts.PLAIN), "group differently", "only in the old job");
  }

  @Test
  void thinSampleIsRefusedUntilItsAdviceIsFollowed() {
    List<Point> sample = new ArrayList<>();
    assertFails(check(PointPorts.PLAIN, sample), "at least two different keys");
    sample.addAll(List.of(Point.of(1, 1), Point.of(1, 1)));
    assertFails(check(PointPorts.PLAIN, sample), "at least two different keys");
    sample.add(Point.of(2, 2));
    assertFails(check(PointPorts.PLAIN, sample), "only in property 1 of Plain");
    sample.add(Point.of(2, 1));
    assertFails(check(PointPorts.PLAIN, sample), "any precedence would pass");
    sample.add(Point.of(1, 2));
    assertPasses(check(PointPorts.PLAIN, sample));
  }

  @Test
  void derivedPropertyNeedNotVaryAlone() {
    List<Point> doubles = List.of(Point.of(1, 2), Point.of(2, 4));

    assertFails(check(PointPorts.PLAIN, doubles), "derivedProperty(1)");
    assertPasses(check(PointPorts.PLAIN, doubles).derivedProperty(2));
  }

  @WritableBean(
      name = "ShapeKey",
      subtypes = {Dot.class, Line.class})
  sealed interface Shape {}

  @WritableBean
  record Dot(int y) implements Shape {}

  @WritableBean
  record Line(int y) implements Shape {}

  @Test
  void eachSubtypeNeedsItsOwnRows() {
    PointPorts.Port shapes =
        new PointPorts.Port(
            ShapeKey.class, (x, y) -> new ShapeKey(x == 0 ? new Dot(y) : new Line(y)));
    oldJob.setReducerClass(Readings.OldReducer.class);

    assertPasses(check(shapes, grid(2, 2)));
    assertFails(
        check(shapes, List.of(Point.of(0, 0), Point.of(0, 1), Point.of(1, 0))),
        "property 1 of Line");
  }

  @WritableBean(name = "ForgetfulKey")
  static class Forgetful implements WritableComparable<Forgetful> {
    int id;
    transient int weight;

    @Override
    public int compareTo(Forgetful other) {
      return Integer.compare(id, other.id);
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(id);
      out.writeInt(weight);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      id = in.readInt();
      weight = in.readInt();
    }
  }

  @Test
  void transientFieldThatWasWrittenIsMissed() {
    oldJob.setMapOutputKeyClass(Forgetful.class);
    Keysmith.configure(newJob, ForgetfulKey.class, IntWritable.class);
    Forgetful key = new Forgetful();
    key.weight = 5;

    assertFails(
        MigrationCheck.of(oldJob, newJob).add(key, new ForgetfulKey(key), new IntWritable()),
        "loses something",
        "transient");
  }

  @Test
  void jobsThatCannotBeComparedAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MigrationCheck.of(oldJob, oldJob))
        .withMessageContaining("Point was not generated");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> check(PointPorts.PLAIN).add(new Point(), new PlainKey(), new Text()))
        .withMessageContaining("The old job's map output value class is");
    newJob.setNumReduceTasks(0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> check(PointPorts.PLAIN))
        .withMessageContaining("has 3 reducers and the new one 0");
    oldJob.setNumReduceTasks(0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> check(PointPorts.PLAIN))
        .withMessageContaining("no reducers");
  }
}
