package dev.keysmith.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.util.RunJar;

/** One run of the example's jar, started as {@code hadoop jar} starts it. */
record ExampleRun(int exitCode, String printed) {
  static final String JAR = System.getProperty("example.jar");

  static ExampleRun of(Path folder, List<String> hadoopOptions, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(MiniCluster.JAVA_OPTIONS.split(" ", -1)));
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(RunJar.class.getName(), JAR));
    command.addAll(hadoopOptions);
    command.addAll(List.of(arguments));
    Path log = Files.createTempFile(folder, "client", ".log");
    int exitCode =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .waitFor();
    return new ExampleRun(exitCode, Files.readString(log));
  }
}
