package dev.keysmith.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** Compiles real files into a folder. */
enum Compiler {
  JAVAC(
      ToolProvider::getSystemJavaCompiler,
      "--release",
      "17",
      "-Xlint:all,-processing,-path,-options",
      "-Werror"),
  JAVAC_FOR_JAVA_8(
      ToolProvider::getSystemJavaCompiler,
      "--release",
      "8",
      "-Xlint:all,-processing,-path,-options",
      "-Werror"),
  ECJ(EclipseCompiler::new, "-source", "17", "-target", "17", "-nowarn");

  /** An error, and where it was shown. */
  record Failure(String file, long line, String message) {}

  @SuppressWarnings("ImmutableEnumChecker") // A constructor reference.
  private final Supplier<JavaCompiler> tool;

  private final String options;

  Compiler(Supplier<JavaCompiler> tool, String... options) {
    this.tool = tool;
    this.options = String.join(" ", options);
  }

  /** Returns the errors. Classes and generated sources go to {@code output}. */
  List<Failure> compile(
      List<Path> sources, Path output, List<Path> libraries, Processor... processors)
      throws IOException {
    return compile(List.of(), sources, List.of(), output, libraries, processors);
  }

  /** The same with more options, and with classes to process from their class files. */
  List<Failure> compile(
      List<String> moreOptions,
      List<Path> sources,
      List<String> classes,
      Path output,
      List<Path> libraries,
      Processor... processors)
      throws IOException {
    Files.createDirectories(output);
    String classPath =
        Stream.concat(
                libraries.stream().map(Path::toString),
                Stream.of(System.getProperty("java.class.path")))
            .collect(Collectors.joining(File.pathSeparator));
    List<String> arguments = new ArrayList<>(List.of(options.split(" ", -1)));
    arguments.addAll(
        List.of(
            "-encoding",
            "UTF-8",
            "-classpath",
            classPath,
            "-d",
            output.toString(),
            "-s",
            output.toString()));
    arguments.addAll(moreOptions);
    if (processors.length == 0) {
      arguments.add("-proc:none");
    }
    JavaCompiler compiler = tool.get();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    StringWriter log = new StringWriter();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              log,
              files,
              diagnostics,
              arguments,
              classes.isEmpty() ? null : classes,
              files.getJavaFileObjectsFromFiles(sources.stream().map(Path::toFile).toList()));
      task.setProcessors(List.of(processors));
      boolean passed = task.call();
      List<Failure> failures =
          diagnostics.getDiagnostics().stream().filter(this::fails).map(Compiler::failure).toList();
      return passed || !failures.isEmpty() ? failures : List.of(new Failure("", 0, log.toString()));
    }
  }

  private boolean fails(Diagnostic<?> diagnostic) {
    return diagnostic.getKind() == Diagnostic.Kind.ERROR
        || (this != ECJ && diagnostic.getKind() != Diagnostic.Kind.NOTE);
  }

  private static Failure failure(Diagnostic<? extends JavaFileObject> diagnostic) {
    String file =
        diagnostic.getSource() == null
            ? ""
            : Path.of(diagnostic.getSource().getName()).getFileName().toString();
    return new Failure(file, diagnostic.getLineNumber(), diagnostic.getMessage(Locale.ROOT));
  }
}
