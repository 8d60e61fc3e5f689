package dev.keysmith.tests.evolution;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.tests.definitions.Compilation;
import dev.keysmith.tests.definitions.Generated;
import dev.keysmith.tests.definitions.Reflection;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Histories multiply through nesting, up to a limit. */
@Timeout(60)
class ManyLayoutsTest {
  private static URLClassLoader loader;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    String added = each(2, 11, ", ", since -> "@Since(" + since + ") int p" + since);
    String source =
        each(0, 10, "\n", i -> "@WritableBean record B%d(int b%<d, %s) {}".formatted(i, added))
            + "@WritableBean record Ten("
            + each(0, 10, ", ", i -> "B" + i + " b" + i)
            + ") {}"
            + """
            @WritableBean record Three(B0 x, B1 y, B2 z) {}
            @WritableBean record Old0(int b0) {}
            @WritableBean record Old1(int b1) {}
            @WritableBean record Old2(int b2) {}
            @WritableBean record OldThree(Old0 x, Old1 y, Old2 z) {}
            @WritableBean record Holder(B0 inside) {}
            @WritableBean record Same(B0 a, B0 b, List<B0> c, Holder d, Optional<Holder> e) {}
            @WritableBean record OldHolder(Old0 inside) {}
            @WritableBean record Repeats(B0 inside) {
              @Upgrade static Repeats from(OldHolder old) { return new Repeats(null); }
            }
            @WritableBean record Unlucky(int a, @Since(2) int b428834) {}
            """;
    loader = Compilation.compile(Map.of("many", source), folder);
  }

  @AfterAll
  static void close() throws IOException {
    loader.close();
  }

  private static String each(int from, int to, String separator, IntFunction<String> text) {
    return IntStream.range(from, to).mapToObj(text).collect(joining(separator));
  }

  @Test
  void tenBeansOfTenRevisionsAreRefusedAsTheirHolderLoads() {
    assertThatThrownBy(() -> Generated.of(loader, "many.Ten"))
        .hasMessageContainingAll(
            "many.Ten would read more than 1024 layouts", "remove the lowest @Since");
  }

  @Test
  void aThousandLayoutsAreRead() throws IOException {
    Object old = bean("OldThree", bean("Old0", 1), bean("Old1", 2), bean("Old2", 3));
    byte[] record = bytesOf(Generated.of(loader, "many.OldThree").holding(old));

    assertThat(Generated.of(loader, "many.Three").read(record).toString())
        .contains("{b0=1, p2=0", "{b1=2, p2=0", "{b2=3, p2=0");
  }

  @Test
  void oneClassInManyPlacesCountsOnce() {
    assertThat(Generated.of(loader, "many.Same").empty())
        .hasToString("SameWritable (holds nothing)");
  }

  @Test
  void aRepeatedLayoutThatTheCompilerCannotSeeIsRefusedAsTheClassLoads() {
    assertThatThrownBy(() -> Generated.of(loader, "many.Repeats"))
        .hasMessageContainingAll(
            "(B0 at revision 1) and (Repeats as OldHolder)", "the same properties");
  }

  /** A search found this name. */
  @Test
  void soAreFingerprintsThatAreEqualByChance() {
    assertThatThrownBy(() -> Generated.of(loader, "many.Unlucky"))
        .hasMessageContainingAll(
            "(the current layout) and (Unlucky at revision 1)", "equal by chance");
  }

  private static Object bean(String name, Object... values) {
    return Reflection.construct(Reflection.load(loader, "many." + name), values);
  }
}
