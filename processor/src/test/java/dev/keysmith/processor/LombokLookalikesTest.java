package dev.keysmith.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.processor.Compiler.Failure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A field is refused rather than stored through a member that Lombok made for something else. */
class LombokLookalikesTest {
  @TempDir Path output;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void noFieldTakesAnothersAccessor(boolean lombokFirst) throws Exception {
    List<Failure> failures =
        Compiler.JAVAC.compile(Fixtures.in("lookalikes"), output, List.of(), inOrder(lombokFirst));

    assertThat(failures)
        .extracting(failure -> failure.message().replaceAll("(?s):.*", ""))
        .contains(
            "LazyGetter.rawText",
            "TransientField.rawText",
            "Counted.maxCount",
            "Delegating.maxCount",
            "HashCode.cachedHashCode",
            "Parameter",
            "NoCache.lastText",
            "OtherCase.userId");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void delegatedMethodsAreAwaited(boolean lombokFirst) throws Exception {
    Path source =
        Files.writeString(
            output.resolve("Late.java"),
            """
            @dev.keysmith.WritableBean
            public class Late {
              public interface Size { int getSize(); void setSize(int size); }
              private int size;
              @lombok.experimental.Delegate
              private final transient Size access = new Size() {
                public int getSize() { return size; }
                public void setSize(int to) { size = to; }
              };
              public static Late sample() { Late late = new Late(); late.size = 7; return late; }
            }
            """);

    assertThat(Compiler.JAVAC.compile(List.of(source), output, List.of(), inOrder(lombokFirst)))
        .isEmpty();
    try (CompiledBeans beans = new CompiledBeans(output)) {
      assertThat(beans.store(beans.call("Late", "sample")).line()).isEqualTo("7");
    }
  }

  private static Processor[] inOrder(boolean lombokFirst) throws ReflectiveOperationException {
    return lombokFirst
        ? new Processor[] {SameLayoutTest.lombok(), new KeysmithProcessor()}
        : new Processor[] {new KeysmithProcessor(), SameLayoutTest.lombok()};
  }
}
