package dev.keysmith.tests.sort;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.sort.SorterCounter;
import dev.keysmith.sort.map.PlanCollector;
import dev.keysmith.sort.reduce.PlanShuffle;
import dev.keysmith.tests.sort.Workload.Shape;
import dev.keysmith.tests.sort.Workload.Values;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.serializer.JavaSerialization;
import org.apache.hadoop.io.serializer.WritableSerialization;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When the sorter stands aside. */
class DeclineTest {
  private static final String COLLECTOR = MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR;
  private static final Workload WORK = new Workload(1, Shape.RANDOM, Values.SMALL, 500);

  @TempDir Path folder;

  /** Gives the generated order, but the sorter cannot know that. */
  static final class Deserializing extends WritableComparator {
    Deserializing() {
      super(RowWritable.class, true);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "keysmith.sorter.enabled, false, 0, 0",
    "mapreduce.job.output.key.comparator.class, dev.keysmith.tests.sort.DeclineTest$Deserializing, 0, 0",
    "map.sort.class, org.apache.hadoop.util.HeapSort, 0, 1",
    "mapreduce.job.map.output.collector.class, org.apache.hadoop.mapred.MapTask$MapOutputBuffer, 0, 1",
    "mapreduce.reduce.merge.memtomem.enabled, true, 1, 0",
    "mapreduce.task.files.preserve.failedtasks, true, 1, 0"
  })
  void hadoopTakesOver(String property, String value, int maps, int reduces) throws Exception {
    JobRun run =
        JobRun.of(Settings.job(folder, Map.of(property, value)), List.of(WORK::emit), false);
    assertThat(run.succeeded()).isTrue();
    assertThat(run.counter(TaskCounter.REDUCE_INPUT_RECORDS)).isEqualTo(WORK.rows());
    assertThat(run.counter(SorterCounter.MAP_TASKS)).isEqualTo(maps);
    assertThat(run.counter(SorterCounter.REDUCE_TASKS)).isEqualTo(reduces);
  }

  static final class OtherSerialization extends WritableSerialization {}

  @Test
  void aKeyThatIsSerializedAnotherWayIsLeftToHadoop() throws Exception {
    MapRun map =
        new MapRun(
            Settings.job(folder, Map.of("io.serializations", OtherSerialization.class.getName())));

    assertThat(map.finish().counter(SorterCounter.MAP_TASKS)).isZero();
  }

  @Test
  void javaSerializationOfTheKeyIsRefused() {
    String listed = JavaSerialization.class.getName() + "," + WritableSerialization.class.getName();

    assertThatThrownBy(() -> new MapRun(Settings.job(folder, Map.of("io.serializations", listed))))
        .hasMessageContaining("List WritableSerialization before it");
  }

  @ParameterizedTest
  @CsvSource({
    "mapreduce.task.io.sort.mb, 2048",
    "mapreduce.map.sort.spill.percent, 1.5",
    "mapreduce.task.spill.files.count.limit, -2"
  })
  void aSettingOutOfRangeGetsHadoopsError(String property, String value) {
    assertThatThrownBy(() -> new MapRun(Settings.job(folder, Map.of(property, value))))
        .hasMessageContainingAll("Invalid", property);
  }

  @Test
  void hadoopsDefaultsAreReplaced() {
    JobConf job = new JobConf();
    Keysmith.configure(job, RowWritable.class, NullWritable.class);
    assertThat(job.getClass(COLLECTOR, null)).isEqualTo(PlanCollector.class);
    assertThat(job.getClass(MRConfig.SHUFFLE_CONSUMER_PLUGIN, null)).isEqualTo(PlanShuffle.class);
  }

  @Test
  void anEarlierChoiceStandsEvenIfItIsHadoopsOwn() {
    JobConf job = new JobConf();
    job.set(COLLECTOR, MapTask.MapOutputBuffer.class.getName());
    job.set(MRConfig.SHUFFLE_CONSUMER_PLUGIN, "my.Shuffle");
    Keysmith.configure(job, RowWritable.class, NullWritable.class);
    assertThat(job.getClass(COLLECTOR, null)).isEqualTo(MapTask.MapOutputBuffer.class);
    assertThat(job.get(MRConfig.SHUFFLE_CONSUMER_PLUGIN)).isEqualTo("my.Shuffle");
  }

  @Test
  void turnedOffBeforehandItIsNotEvenNamed() {
    JobConf job = new JobConf();
    job.setBoolean("keysmith.sorter.enabled", false);
    Keysmith.configure(job, RowWritable.class, NullWritable.class);
    assertThat(job.getClass(COLLECTOR, null)).isEqualTo(MapTask.MapOutputBuffer.class);
  }
}
