package dev.keysmith.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.processor.CompiledBeans.Stored;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bytes depend on the bean alone, not on how it was built. */
class SameLayoutTest {
  @TempDir Path folder;

  @Test
  void inEitherCompilerFromSourceOrFromClassFiles() throws Exception {
    Stored expected = cartFromSource(Compiler.JAVAC);
    assertThat(expected.line())
        .startsWith("1\tOslo\t2\t3\tnote\tlabel\t{z=w, m=4, a=5}\t[Axle{z=6, m=7, a=8}, ");
    assertThat(cartFromSource(Compiler.ECJ)).isEqualTo(expected);

    for (Compiler ofLibrary : List.of(Compiler.JAVAC, Compiler.ECJ)) {
      Path library = compile(ofLibrary, List.of(), "layout/base");
      for (Compiler ofBean : List.of(Compiler.JAVAC, Compiler.ECJ)) {
        assertThat(sample("beans.Cart", compile(ofBean, List.of(library), "layout/beans"), library))
            .as("%s over %s", ofBean, ofLibrary)
            .isEqualTo(expected);
      }
    }
  }

  @Test
  void withLombokBeforeOrAfter() throws Exception {
    Stored lombokFirst = sale("first", lombok(), new KeysmithProcessor());

    assertThat(lombokFirst.line())
        .isEqualTo("north\ttrue\t{cents=250, currency=EUR}\t[{product=tea, count=2}]");
    assertThat(sale("second", new KeysmithProcessor(), lombok())).isEqualTo(lombokFirst);
  }

  @Test
  void withLomboksOtherStylesFromSourceOrFromClassFiles() throws Exception {
    Path classes = folder.resolve("classes");
    assertThat(
            Compiler.JAVAC.compile(
                List.of("-g"),
                Fixtures.in("lombok"),
                List.of(),
                classes,
                List.of(),
                new KeysmithProcessor(),
                lombok()))
        .isEmpty();
    assertThat(sample("shop.Styles", classes).line())
        .isEqualTo(
            "{is_paid=true}\t{mName=n, mFirstName=f, mOpen=true}\t{m_count=3, fLabel=z}\t{side=4}");

    Path again = folder.resolve("again");
    assertThat(
            Compiler.JAVAC.compile(
                List.of(),
                List.of(),
                List.of("shop.Styles"),
                again,
                List.of(classes),
                new KeysmithProcessor()))
        .isEmpty();
    for (String bean : List.of("All", "Flagged", "Prefixed", "Frozen", "Lazy")) {
      String file = "shop/Styles_" + bean + "Writable.java";
      assertThat(again.resolve(file)).hasSameBinaryContentAs(classes.resolve(file));
    }
  }

  @Test
  void withLomboksMarkerButNoLombokRunning() throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Marked.java"),
            "@lombok.Generated @dev.keysmith.WritableBean class Marked { MarkedWritable.SortComparator sort() { return null; } }");

    assertThat(Compiler.JAVAC.compile(List.of(source), folder, List.of(), new KeysmithProcessor()))
        .isEmpty();
  }

  private Stored cartFromSource(Compiler compiler) throws Exception {
    return sample("beans.Cart", compile(compiler, List.of(), "layout"));
  }

  private Path compile(Compiler compiler, List<Path> libraries, String fixtures) throws Exception {
    Path output = Files.createTempDirectory(folder, "classes");
    assertThat(compiler.compile(Fixtures.in(fixtures), output, libraries, new KeysmithProcessor()))
        .isEmpty();
    return output;
  }

  private Stored sale(String name, Processor... processors) throws Exception {
    Path output = folder.resolve(name);
    assertThat(Compiler.JAVAC.compile(Fixtures.in("lombok"), output, List.of(), processors))
        .isEmpty();
    return sample("shop.Beans", output);
  }

  private static Stored sample(String fixture, Path... folders) throws Exception {
    try (CompiledBeans beans = new CompiledBeans(folders)) {
      return beans.store(beans.call(fixture, "sample"));
    }
  }

  static Processor lombok() throws ReflectiveOperationException {
    return Class.forName("lombok.launch.AnnotationProcessorHider$AnnotationProcessor")
        .asSubclass(Processor.class)
        .getConstructor()
        .newInstance();
  }
}
