package dev.keysmith.tests.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.processor.KeysmithProcessor;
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
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager manager =
        javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      List<String> options =
          List.of(
              "-d", folder.toString(), "-Xlint:all,-processing,-path,-auxiliaryclass", "-Werror");
      JavaCompiler.CompilationTask task =
          javac.getTask(
              messages, manager, null, options, null, manager.getJavaFileObjectsFromPaths(files));
      task.setProcessors(List.of(new KeysmithProcessor()));
      boolean compiled = task.call();
      assertThat(compiled).withFailMessage(messages::toString).isTrue();
    }
    return new URLClassLoader(
        new URL[] {folder.toUri().toURL()}, Compilation.class.getClassLoader());
  }
}
