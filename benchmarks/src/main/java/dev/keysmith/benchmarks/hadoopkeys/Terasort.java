package dev.keysmith.benchmarks.hadoopkeys;

import dev.keysmith.benchmarks.race.Digests;
import dev.keysmith.benchmarks.race.LocalRun;
import dev.keysmith.benchmarks.race.Workload;
import dev.keysmith.benchmarks.report.Scratch;
import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.examples.terasort.TeraGen;
import org.apache.hadoop.examples.terasort.TeraInputFormat;
import org.apache.hadoop.examples.terasort.TeraSort;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Hadoop's own {@code terasort}, unchanged, on rows of 100 bytes from its {@code teragen}. */
record Terasort(int rows) implements Workload<Sort> {
  @Override
  public String inputName() {
    return "teragen-" + rows;
  }

  @Override
  public void writeInput(Path file) throws Exception {
    try (Scratch folder = new Scratch()) {
      LocalRun run = new LocalRun(file, folder.path(), 1);
      JobConf conf = run.settings();
      conf.setNumMapTasks(1);
      runTool(new TeraGen(), conf, Integer.toString(rows), run.output().toString());
      Files.move(run.output().resolve("part-m-00000"), file);
    }
  }

  @Override
  public void run(Sort sort, LocalRun run) throws Exception {
    if (sort.isInputAlone()) {
      Job job = run.newJob();
      job.setInputFormatClass(TeraInputFormat.class);
      LocalRun.keepInputAlone(job);
      LocalRun.complete(job);
      return;
    }
    JobConf conf = run.settings();
    if (sort == Sort.KEYSMITH) {
      Keysmith.useSorter(conf);
    }
    runTool(new TeraSort(), conf, run.input().toString(), run.output().toString());
  }

  private static void runTool(Tool tool, JobConf conf, String... arguments) throws Exception {
    if (ToolRunner.run(conf, tool, arguments) != 0) {
      throw new IOException(tool.getClass().getName() + " failed; the cause is in the log above.");
    }
  }

  @Override
  public long digest(Path output) throws IOException {
    return Digests.ofPartFiles(output);
  }

  @Override
  public String toString() {
    return "terasort/" + rows;
  }
}
