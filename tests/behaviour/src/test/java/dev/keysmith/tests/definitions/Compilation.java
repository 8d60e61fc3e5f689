package dev.keysmith.tests.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.processor.KeysmithProcessor;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles beans with javac and the real processor. */
public final class Compilation {
  private static final String IMPORTS =
      """
      import dev.keysmith.*;
      import java.math.*;
      import java.nio.ByteBuffer;
      import java.time.*;
      import java.util.*;
      import java.util.concurrent.*;
      import org.apache.hadoop.io.*;
      """;

  private Compilation() {}

  /**
   * Takes each package's declarations by its name, and leaves sources and classes in the folder.
   */
  public static URLClassLoader compile(Map<String, String> packages, Path folder)
      throws IOException {
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, String> unit : packages.entrySet()) {
      Path file = Files.createDirectories(folder.resolve(unit.getKey())).resolve("Beans.java");
      files.add(
          Files.writeString(file, "package " + unit.getKey() + ";\n" + IMPORTS + unit.getValue()));
    }
    run(files, List.of(), "-g", "-d", folder.toString());
    return new URLClassLoader(
        new URL[] {folder.toUri().toURL()}, Compilation.class.getClassLoader());
  }

  /**
   * Runs the processor over the class files in a folder, as Gradle does with a class that it need
   * not compile again. Returns how many sources it generated, each the same as the one there.
   */
  public static int assertSameFromClassFiles(Path folder) throws IOException {
    List<Path> files;
    try (Stream<Path> walk = Files.walk(folder)) {
      files = walk.map(folder::relativize).toList();
    }
    List<String> classes =
        files.stream()
            .map(Path::toString)
            .filter(file -> file.endsWith(".class") && !file.contains("Writable"))
            .map(file -> file.replace(".class", "").replace(File.separatorChar, '.'))
            .toList();
    Path again = Files.createDirectory(folder.resolveSibling(folder.getFileName() + "-again"));
    String classPath = folder + File.pathSeparator + System.getProperty("java.class.path");
    run(
        List.of(),
        classes,
        "-proc:only",
        "-sourcepath",
        again.toString(),
        "-cp",
        classPath,
        "-s",
        again.toString());

    List<Path> generated =
        files.stream().filter(file -> file.toString().endsWith("Writable.java")).toList();
    for (Path file : generated) {
      assertThat(again.resolve(file)).hasSameTextualContentAs(folder.resolve(file));
    }
    return generated.size();
  }

  private static void run(List<Path> sources, List<String> classes, String... more)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    List<String> options = new ArrayList<>(List.of(more));
    options.addAll(List.of("-Xlint:all,-processing,-path,-auxiliaryclass", "-Werror"));
    try (StandardJavaFileManager manager =
        javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              messages,
              manager,
              null,
              options,
              classes,
              manager.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(List.of(new KeysmithProcessor()));
      boolean compiled = task.call();
      assertThat(compiled).withFailMessage(messages::toString).isTrue();
    }
  }
}
