package dev.keysmith.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's code is cut from files that the tests build, and its links lead somewhere. */
class SnippetsTest {
  private static final Path PROJECT = Path.of("../..");
  private static final Pattern CODE_BLOCK =
      Pattern.compile("```(?:java|scala|xml|groovy)\n(.*?)```", Pattern.DOTALL);
  private static final Pattern GAP =
      Pattern.compile("^\\s*(// \\.\\.\\.|<!-- \\.\\.\\. -->)$", Pattern.MULTILINE);
  private static final Pattern LOCAL_LINK =
      Pattern.compile("(?:]\\(|(?m:^)\\[.+]: )(?!https?:|#)([^)#\\s]+)");

  private static final List<String> SOURCES =
      filesEndingIn("java|scala|golden|xml|gradle").stream()
          .map(SnippetsTest::read)
          .map(SnippetsTest::bareLines)
          .toList();

  static List<Path> pages() {
    return filesEndingIn("md");
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everySnippetIsInASourceFile(Path page) {
    for (Matcher block = CODE_BLOCK.matcher(read(page)); block.find(); ) {
      for (String run : GAP.split(block.group(1), -1)) {
        String wanted = bareLines(run);
        assertThat(SOURCES.stream().anyMatch(source -> source.contains(wanted)))
            .as("a source file has%s", wanted)
            .isTrue();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLocalLinkExists(Path page) {
    for (Matcher link = LOCAL_LINK.matcher(read(page).replaceAll("(?s)```.*?```", ""));
        link.find(); ) {
      assertThat(page.resolveSibling(link.group(1))).exists();
    }
  }

  private static String bareLines(String text) {
    return text.lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty())
            .map(line -> "\n" + line)
            .collect(Collectors.joining())
        + "\n";
  }

  private static List<Path> filesEndingIn(String extensions) {
    List<Path> files = new ArrayList<>();
    try {
      Files.walkFileTree(
          PROJECT,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              return folder.endsWith("target") || folder.endsWith(".git")
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (file.toString().matches(".*\\.(" + extensions + ")")) {
                files.add(file);
              }
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
