package dev.keysmith.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static com.google.testing.compile.Compiler.javac;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Run with {@code -Dgolden.update} to rewrite the files, then read the difference. */
class GoldenFilesTest {
  @Test
  void generatedSourcesAreTheGoldenFiles() throws IOException {
    List<JavaFileObject> sources = new ArrayList<>();
    for (Path file : Fixtures.in("golden")) {
      sources.add(JavaFileObjects.forResource(file.toUri().toURL()));
    }
    Compilation compilation =
        javac()
            .withProcessors(new KeysmithProcessor())
            .withOptions("-Xlint:all,-processing,-path", "-Werror")
            .compile(sources);
    assertThat(compilation).succeededWithoutWarnings();

    for (String name :
        List.of("OrderWritable", "VisitWritable", "EventWritable", "StockWritable")) {
      String source =
          compilation
              .generatedSourceFile("golden." + name)
              .orElseThrow()
              .getCharContent(false)
              .toString();
      Path golden = Fixtures.ROOT.resolve("golden/" + name + ".golden");
      if (Boolean.getBoolean("golden.update")) {
        Files.writeString(golden, source);
      }
      assertThat(source).isEqualTo(Files.readString(golden));
    }
  }

  @Test
  void generatedSourcesCompileCleanlyForJava8(@TempDir Path output) throws IOException {
    List<Path> withoutRecords =
        Fixtures.in("golden").stream().filter(file -> !file.endsWith("Order.java")).toList();

    assertThat(
            Compiler.JAVAC_FOR_JAVA_8.compile(
                withoutRecords, output, List.of(), new KeysmithProcessor()))
        .isEmpty();
    assertThat(output.resolve("golden/VisitWritable.class")).exists();
  }
}
