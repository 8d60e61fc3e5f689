package dev.keysmith.tests.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.hadoop.mapreduce.MRConfig.SHUFFLE_CONSUMER_PLUGIN;
import static org.apache.hadoop.mapreduce.MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.serializer.WritableSerialization;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Test;

/** A cluster may bring plug-ins of its own, forbid others, or run none at all. */
class ClusterSettingsTest extends LocalJobs {
  private static final List<List<String>> A_GROUP_EACH =
      Orders.FEW_GROUPED.stream().map(List::of).toList();

  @Test
  void totalOrderRunsBesideAClustersPairOfPlugIns() throws Exception {
    Job job = job(Orders.FEW, 1, 3);
    Custom.setPlugIns(job.getConfiguration());
    configure(job).totalOrder();

    Result result = run(job);

    assertThat(result.parts()).isEqualTo(A_GROUP_EACH);
    assertThat(result.count(Custom.Ran.COLLECTOR)).isOne();
    assertThat(result.count(Custom.Ran.SHUFFLE)).isEqualTo(3);
  }

  @Test
  void aFinalShufflePlugInRefusesTopAtOnceAndLeavesAPlainJobRight() throws Exception {
    Job job = withFinal(SHUFFLE_CONSUMER_PLUGIN, Custom.ShufflePlugin.class);
    KeysmithJob keysmith = configure(job);

    assertThatThrownBy(() -> keysmith.top(1))
        .hasMessageContainingAll(SHUFFLE_CONSUMER_PLUGIN + " as final", "leave the call out");
    assertThat(run(job).lines()).containsExactlyInAnyOrderElementsOf(Orders.FEW_GROUPED);
  }

  @Test
  void aFinalCollectorLeavesTopExact() throws Exception {
    Job job = withFinal(MAP_OUTPUT_COLLECTOR_CLASS_ATTR, Custom.Collector.class);
    configure(job).top(1);

    Result result = run(job);

    assertThat(result.lines()).containsExactlyInAnyOrder("a pad 30", "b nib 9", "c cap 1");
    assertThat(result.count(Custom.Ran.COLLECTOR)).isOne();
  }

  private Job withFinal(String property, Class<?> plugIn) throws Exception {
    Job job = job(Orders.FEW, 1, 3);
    String site =
        "<configuration><property><name>%s</name><value>%s</value><final>true</final></property></configuration>"
            .formatted(property, plugIn.getName());
    job.getConfiguration()
        .addResource(new ByteArrayInputStream(site.getBytes(UTF_8)), "mapred-site.xml");
    return job;
  }

  @Test
  void withoutPlugInsAPlainJobIsRight() throws Exception {
    Job job = withoutPlugIns();
    configure(job);

    assertThat(run(job).lines()).containsExactlyInAnyOrderElementsOf(Orders.FEW_GROUPED);
  }

  @Test
  void withoutPlugInsTopIsRefusedByEitherTripwire() throws Exception {
    Job regrouped = withoutPlugIns();
    configure(regrouped).top(1);
    regrouped.setGroupingComparatorClass(OrderWritable.GroupComparator.class);
    Job reserialized = withoutPlugIns();
    configure(reserialized).top(1);
    reserialized.getConfiguration().set("io.serializations", WritableSerialization.class.getName());

    assertThat(failure(regrouped)).contains("top(n)", "the engine");
    assertThat(failure(reserialized)).contains("top(n)", "the engine");
  }

  @Test
  void withoutPlugInsCombineByGroupIsRefused() throws Exception {
    Job job = withoutPlugIns();
    job.setCombinerClass(Reducer.class);
    configure(job).combineByGroup();

    assertThat(failure(job)).contains("combineByGroup()", "the engine");
  }

  @Test
  void withoutPlugInsTotalOrderInOneJvmNeedsTheMappersWord() throws Exception {
    Job unchecked = withoutPlugIns();
    configure(unchecked).totalOrder();
    Job vouched = withoutPlugIns();
    vouched.getConfiguration().setBoolean("keysmith.sampling.compare", false);
    configure(vouched).totalOrder();

    assertThat(failure(unchecked)).contains("totalOrder()", "keysmith.sampling.compare=false");
    assertThat(run(vouched).parts()).isEqualTo(A_GROUP_EACH);
  }

  private Job withoutPlugIns() throws Exception {
    Job job = job(Orders.FEW, 1, 3);
    job.getConfiguration().set(MRConfig.FRAMEWORK_NAME, PlainEngine.NAME);
    return job;
  }

  private static KeysmithJob configure(Job job) {
    return Keysmith.configure(job, OrderWritable.class, NullWritable.class);
  }
}
