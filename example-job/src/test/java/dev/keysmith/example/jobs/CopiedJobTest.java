package dev.keysmith.example.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jobs work in a project that has only Hadoop and Keysmith. */
class CopiedJobTest {
  private static final Path JOBS = Path.of("src/main/java/dev/keysmith/example/jobs");

  /** The example itself, and the libraries that only it, its build or its tests use. */
  private static final String NOT_HADOOP_OR_KEYSMITH =
      ".*(example-job.target|fastcsv|picocli|jspecify|junit|assertj|opentest4j|apiguardian).*";

  private static final String PARSER =
      """
      class Parser extends Mapper<Object, Object, OrderWritable, NullWritable> {
        protected void map(Object offset, Object line, Context out) throws IOException, InterruptedException {
          String[] f = line.toString().split(",");
          out.write(new OrderWritable(new Order(f[0], f[1], new java.math.BigDecimal(f[2]))), NullWritable.get()); } }
      job.setMapperClass(Parser.class);
      """;

  private static final String DRIVER =
      """
      package shop;

      import org.apache.hadoop.fs.Path;
      import org.apache.hadoop.mapreduce.Job;
      import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
      import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

      public class Driver {
        public static void main(String[] args) throws Exception {
          Job job = Job.getInstance();
          job.getConfiguration().setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 20);
          job.getConfiguration().set("hadoop.tmp.dir", args[0]);
          FileInputFormat.addInputPath(job, new Path("orders.csv"));
          FileOutputFormat.setOutputPath(job, new Path("top"));
          TopProducts.configure(job, 1, false, false);
          System.exit(job.waitForCompletion(false) ? 0 : 1);
        }
      }
      """;

  @TempDir Path project;

  @Test
  void allCompileAndTopProductsRunsWithAParserOfFiveLines() throws Exception {
    List<String> javac = new ArrayList<>(List.of("-d", "."));
    try (Stream<Path> jobs = Files.list(JOBS)) {
      for (Path job : jobs.toList()) {
        javac.add(copy(job));
      }
    }
    Files.writeString(project.resolve("Driver.java"), DRIVER);
    javac.addAll(List.of("Driver.java", "-processorpath", classPath(NOT_HADOOP_OR_KEYSMITH)));
    run("javac", "-J-XX:TieredStopAtLevel=1", javac);

    Files.writeString(project.resolve("orders.csv"), "2,lamp,9\n1,mug,8.50\n2,desk,10\n1,tea,3\n");
    run("java", "-XX:TieredStopAtLevel=1", List.of("shop.Driver", project + "/tmp"));
    assertThat(project.resolve("top/part-r-00000")).hasContent("1\tmug\t8.50\n2\tdesk\t10\n");
  }

  /** Copies a source into another package, without the line that names its input format. */
  private String copy(Path job) throws IOException {
    String name = job.getFileName().toString();
    String source =
        Files.readString(job)
            .replace("package dev.keysmith.example.jobs;", "package shop;")
            .replaceFirst(".*setInputFormatClass.*", name.equals("TopProducts.java") ? PARSER : "");
    Files.writeString(project.resolve(name), source);
    return name;
  }

  private static String classPath(String leftOut) {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> !entry.isEmpty() && !entry.matches(leftOut))
        .collect(Collectors.joining(File.pathSeparator));
  }

  private void run(String tool, String quickStart, List<String> arguments) throws Exception {
    String classPath = classPath(NOT_HADOOP_OR_KEYSMITH + "|.*(processor.target|javapoet).*");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", tool).toString());
    command.addAll(List.of(quickStart, "-cp", "." + File.pathSeparator + classPath));
    command.addAll(arguments);
    Path log = project.resolve(tool + ".log");
    Process process =
        new ProcessBuilder(command)
            .directory(project.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as(tool + " ends").isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    } finally {
      process.destroyForcibly();
    }
  }
}
