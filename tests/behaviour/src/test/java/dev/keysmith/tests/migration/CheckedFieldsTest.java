package dev.keysmith.tests.migration;

import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.testing.MigrationCheck;
import java.io.DataInput;
import java.io.IOException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.WritableComparable;
import org.junit.jupiter.api.Test;

/** What {@link MigrationCheck} makes of a field that the old {@code readFields} works out. */
class CheckedFieldsTest extends PointChecks {
  @WritableBean(name = "LostSumKey")
  static class LostSum extends Point {
    transient int sum;

    @Override
    public void readFields(DataInput in) throws IOException {
      super.readFields(in);
      sum = x + y;
    }
  }

  @WritableBean(name = "StoredSumKey")
  static class StoredSum extends Point {
    int sum;

    @Override
    public void readFields(DataInput in) throws IOException {
      super.readFields(in);
      sum = x + y;
    }

    StoredSum summed() {
      sum = x + y;
      return this;
    }
  }

  @Test
  void transientFieldIsMissedUnlessNothingReadsIt() {
    MigrationCheck check = checkInPlace(LostSum::new, LostSumKey.class, LostSumKey::new);

    assertFails(check, "Its field sum is", "but 0 from get()", "Remove transient");
    assertPasses(check.ignoreField("sum"));
  }

  @Test
  void storedFieldMustBeSetByTheMapper() {
    assertFails(
        checkInPlace(StoredSum::new, StoredSumKey.class, StoredSumKey::new),
        "Its field sum is",
        "Have the mapper set");
    assertPasses(
        checkInPlace(StoredSum::new, StoredSumKey.class, key -> new StoredSumKey(key.summed()))
            .derivedProperty(3));
  }

  private <T extends Point, K extends BeanWritable<T> & WritableComparable<K>>
      MigrationCheck checkInPlace(Supplier<T> oldKeys, Class<K> keyClass, Function<T, K> port) {
    oldJob.setMapOutputKeyClass(oldKeys.get().getClass());
    oldJob.setReducerClass(Readings.OldReducer.class);
    Keysmith.configure(newJob, keyClass, IntWritable.class);
    MigrationCheck check = MigrationCheck.of(oldJob, newJob);
    for (Point point : grid(3, 3)) {
      T key = oldKeys.get();
      key.x = point.x;
      key.y = point.y;
      check.add(key, port.apply(key), new IntWritable());
    }
    return check;
  }
}
