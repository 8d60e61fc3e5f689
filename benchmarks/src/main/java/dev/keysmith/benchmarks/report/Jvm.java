package dev.keysmith.benchmarks.report;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a class in a fresh JVM with this one's class path. */
public final class Jvm {
  private Jvm() {}

  /** Waits for it to end. What it prints goes to standard error, to stay out of the tables. */
  public static void run(List<String> flags, String mainClass, List<String> arguments)
      throws IOException, InterruptedException {
    run(Path.of("."), List.of(), flags, mainClass, arguments);
  }

  /** The same, in another working folder and with more at the end of the class path. */
  public static void run(
      Path folder,
      List<String> moreClassPath,
      List<String> flags,
      String mainClass,
      List<String> arguments)
      throws IOException, InterruptedException {
    List<String> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      classPath.add(Path.of(entry).toAbsolutePath().toString());
    }
    classPath.addAll(moreClassPath);
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(flags);
    command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), mainClass));
    command.addAll(arguments);
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    process.getInputStream().transferTo(System.err);
    if (process.waitFor() != 0) {
      throw new IOException(mainClass + " " + arguments + " failed; its output is above.");
    }
  }
}
