package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import java.nio.file.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Turning the sorter off is the way out on a Hadoop whose private classes have changed. */
class LoadedClassesTest {
  @Test
  void withTheSorterOffConfigureLoadsNoneOfThem(@TempDir Path folder) throws Exception {
    assertThat(OtherJvm.run("-verbose:class", LoadedClassesTest.class, folder).lines())
        .anyMatch(line -> line.contains("dev.keysmith.hadoop.KeysmithJob "))
        .noneMatch(line -> line.matches(".*hadoop\\.mapred.*\\.(Shuffle|MapTask|MapOutput).*"));
  }

  public static void main(String[] args) {
    JobConf job = new JobConf();
    job.setBoolean("keysmith.sorter.enabled", false);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class);
  }
}
