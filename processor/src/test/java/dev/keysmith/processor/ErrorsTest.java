package dev.keysmith.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.processor.Compiler.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each fixture marks the lines that must get an error with the start of its message. */
class ErrorsTest {
  private static final String MARK = "// error: ";

  @TempDir Path output;

  @Test
  void javacShowsEveryErrorOnItsLineInOneRunAndNoOther() throws IOException {
    List<Failure> expected = marked();
    List<Failure> actual =
        Compiler.JAVAC.compile(Fixtures.in("errors"), output, List.of(), new KeysmithProcessor());

    assertThat(actual.stream().map(failure -> cutToMark(failure, expected)))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void ecjGivesTheSameMessages() throws IOException {
    List<Path> sources =
        Fixtures.in("errors").stream().filter(file -> !file.toString().contains("Taken")).toList();
    List<Failure> actual =
        Compiler.ECJ.compile(sources, output, List.of(), new KeysmithProcessor());

    assertThat(
            marked().stream()
                .filter(mark -> !mark.file().startsWith("Taken"))
                .map(Failure::message))
        .allSatisfy(
            start ->
                assertThat(actual).anyMatch(failure -> failure.message().startsWith(start), start));
  }

  @Test
  void nestedBeanFromAModuleWithoutTheProcessorIsNamed() throws IOException {
    Path library = output.resolve("library");
    assertThat(Compiler.JAVAC.compile(Fixtures.in("layout/base"), library, List.of())).isEmpty();

    assertThat(
            Compiler.JAVAC.compile(
                Fixtures.in("layout/beans"),
                output.resolve("beans"),
                List.of(library),
                new KeysmithProcessor()))
        .extracting(Failure::message)
        .hasSize(3)
        .contains(
            "Cart.all: Part was compiled without Keysmith's processor, so PartWritable is missing. Add the processor to that module's build.");
  }

  @Test
  void errorInASuperclassFromAClassFileIsShownOnTheBean() throws IOException {
    Path base =
        Files.writeString(
            output.resolve("Base.java"), "public class Base { public Thread worker; }");
    Path bean =
        Files.writeString(
            output.resolve("Bean.java"), "@dev.keysmith.WritableBean class Bean extends Base {}");
    Path library = output.resolve("library");
    assertThat(Compiler.JAVAC.compile(List.of(base), library, List.of())).isEmpty();

    assertThat(
            Compiler.JAVAC.compile(
                List.of(bean), output.resolve("beans"), List.of(library), new KeysmithProcessor()))
        .containsExactly(
            new Failure(
                "Bean.java",
                1,
                "Base.worker: a Thread cannot be stored. Mark the field transient, or give it an adapter with @Via. If you cannot change that class, do not extend it: copy the fields that you need into the bean."));
  }

  private static Failure cutToMark(Failure failure, List<Failure> marks) {
    return marks.stream()
        .filter(
            mark ->
                mark.file().equals(failure.file())
                    && mark.line() == failure.line()
                    && failure.message().startsWith(mark.message()))
        .findFirst()
        .orElse(failure);
  }

  private static List<Failure> marked() throws IOException {
    List<Failure> marks = new ArrayList<>();
    for (Path file : Fixtures.in("errors")) {
      List<String> lines = Files.readAllLines(file);
      for (int i = 0; i < lines.size(); i++) {
        int at = lines.get(i).indexOf(MARK);
        if (at >= 0) {
          marks.add(
              new Failure(
                  file.getFileName().toString(),
                  i + 1,
                  lines.get(i).substring(at + MARK.length())));
        }
      }
    }
    assertThat(marks).isNotEmpty();
    return marks;
  }
}
