package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In the local runner, totalOrder's two passes of the mapper share its static fields. */
class TwoPassesTest extends LocalJobs {
  private static final Set<String> SEEN = new HashSet<>();

  static class DropsRepeats extends NewApi.ParseWithValues {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (SEEN.add(line.toString())) {
        super.map(offset, line, context);
      }
    }
  }

  /** Its keys are the same in both passes, and its values are not. */
  static class NumbersRows extends NewApi.ParseWithValues {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      SEEN.add(UUID.randomUUID().toString());
      context.write(new OrderWritable(Order.parse(line)), new Text("" + SEEN.size()));
    }
  }

  @BeforeEach
  void forget() {
    SEEN.clear();
  }

  @ParameterizedTest(name = "sorter {0}")
  @ValueSource(booleans = {true, false})
  void aMapperWithStaticStateFailsTheJob(boolean sorter) throws Exception {
    assertThat(failure(sampled(DropsRepeats.class, sorter))).contains("totalOrder()", "static");
    assertThat(failure(sampled(NumbersRows.class, sorter))).contains("totalOrder()", "static");
  }

  @Test
  void clearingThatStateAfterTheCallMendsIt() throws Exception {
    Job job = sampled(DropsRepeats.class, true);
    SEEN.clear();

    assertThat(NewApi.values(run(job).lines())).isEqualTo(Orders.FEW_GROUPED);
  }

  @Test
  void aMapperWhoseRowsDifferByDesignCanSaySo() throws Exception {
    Job job = sampled(NumbersRows.class, true);
    job.getConfiguration().setBoolean("keysmith.sampling.compare", false);

    assertThat(NewApi.values(run(job).lines())).containsExactly("10,8,12", "11,7", "9");
  }

  private Job sampled(Class<? extends NewApi.ParseWithValues> mapper, boolean sorter)
      throws IOException {
    Job job = job(Orders.FEW, 1, 2);
    job.getConfiguration().setBoolean("keysmith.sorter.enabled", sorter);
    job.setMapperClass(mapper);
    job.setReducerClass(NewApi.JoinValues.class);
    Keysmith.configure(job, OrderWritable.class, Text.class).totalOrder();
    return job;
  }
}
