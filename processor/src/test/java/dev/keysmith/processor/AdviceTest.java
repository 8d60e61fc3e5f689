package dev.keysmith.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.processor.Compiler.Failure;
import dev.keysmith.processor.problem.Message;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;

/** Provokes each error, does what its message says, and compiles. */
class AdviceTest {
  private static final String IMPORTS =
      "import dev.keysmith.*; import java.util.*; import org.apache.hadoop.io.*;\n";
  private static final Pattern EDIT = Pattern.compile("«(.*?)\\|(.*?)»");

  /** One edit cannot show these, so each has a test of its own below. */
  private static final Set<Message> TESTED_APART =
      Set.of(
          Message.UNRESOLVED,
          Message.BEAN_NOT_GENERATED,
          Message.NO_PARAMETER_NAMES,
          Message.CANNOT_WRITE,
          Message.IN_COMPACT_FILE,
          Message.TOO_MANY_PROPERTIES,
          Message.TYPE_TOO_DEEP,
          Message.BEAN_TOO_DEEP,
          Message.CRASH);

  @TempDir Path folder;

  @Test
  void everyAdvisedEditCompiles() throws IOException {
    String text = Files.readString(Fixtures.ROOT.resolve("advice.txt"));
    List<String[]> cases =
        Stream.of(text.split("\n(?=[A-Z])", -1)).skip(1).map(one -> one.split(" ", 2)).toList();
    List<Path> before = new ArrayList<>();
    List<Path> after = new ArrayList<>();
    for (int i = 0; i < cases.size(); i++) {
      before.add(source("Case" + i, EDIT.matcher(cases.get(i)[1]).replaceAll("$1")));
      after.add(source("Case" + i, EDIT.matcher(cases.get(i)[1]).replaceAll("$2")));
    }

    List<Failure> failures = compile(before);
    Set<Message> covered = EnumSet.copyOf(TESTED_APART);
    for (int i = 0; i < cases.size(); i++) {
      String file = "Case" + i + ".java";
      Message expected = Message.valueOf(cases.get(i)[0]);
      assertHas(
          expected, failures.stream().filter(failure -> failure.file().equals(file)).toList());
      covered.add(expected);
    }
    assertThat(covered).containsExactlyInAnyOrder(Message.values());
    assertThat(compile(after)).isEmpty();
  }

  @Test
  void missingTypeComesWithItsDependency() throws IOException {
    List<Path> bean = List.of(source("Cart", "@WritableBean record A(lib.Lib a) {}"));
    Path library = library(List.of(source("Lib", "public enum Lib {}")));

    assertHas(Message.UNRESOLVED, compile(bean));
    assertThat(compile(bean, library)).isEmpty();
  }

  @Test
  void otherModuleRunsTheProcessor() throws IOException {
    List<Path> bean = List.of(source("Cart", "@WritableBean record A(lib.Lib a) {}"));
    List<Path> module = List.of(source("Lib", "@WritableBean public record Lib() {}"));

    assertHas(Message.BEAN_NOT_GENERATED, compile(bean, library(module)));
    assertThat(compile(bean, library(module, new KeysmithProcessor()))).isEmpty();
  }

  @Test
  void classFileGetsItsParameterNames() throws IOException {
    List<Path> bean =
        List.of(
            source(
                "Lib",
                "@WritableBean public class Lib { final int a; Lib(int a) { this.a = a; } }"));
    for (String flag : List.of("-g:none", "-g", "-parameters")) {
      Path classes = fresh();
      assertThat(Compiler.JAVAC.compile(List.of(flag), bean, List.of(), classes, List.of()))
          .isEmpty();

      List<Failure> failures =
          Compiler.JAVAC.compile(
              List.of(),
              List.of(),
              List.of("lib.Lib"),
              fresh(),
              List.of(classes),
              new KeysmithProcessor());
      if (flag.equals("-g:none")) {
        assertHas(Message.NO_PARAMETER_NAMES, failures);
      } else {
        assertThat(failures).isEmpty();
      }
    }
  }

  @Test
  void fullDiskIsNotBlamedOnTheName() throws IOException {
    List<Path> bean = List.of(source("Cart", "@WritableBean record A() {}"));
    Processor processor = whoseFilerThrows(new IOException("No space left on device"));

    assertHas(Message.CANNOT_WRITE, Compiler.JAVAC.compile(bean, fresh(), List.of(), processor));
    assertThat(compile(bean)).isEmpty();
  }

  @Test
  void crashIsShownOnItsBean() throws IOException {
    List<Path> bean = List.of(source("Cart", "@WritableBean record A() {}"));
    List<Failure> failures =
        Compiler.JAVAC.compile(
            bean, fresh(), List.of(), whoseFilerThrows(new StackOverflowError()));

    assertHas(Message.CRASH, failures);
    assertThat(failures).extracting(Failure::file).containsExactly("Cart.java");
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void beanLeavesItsCompactSourceFile() throws IOException {
    String bean = "@dev.keysmith.WritableBean record A(@dev.keysmith.GroupBy int a) {}";
    Path main = folder.resolve("Main.java");
    List<String> release = List.of("--release", "25");

    Files.writeString(main, bean + " void main() {}");
    List<Failure> failures =
        Compiler.JAVAC.compile(
            release, List.of(main), List.of(), fresh(), List.of(), new KeysmithProcessor());
    assertHas(Message.IN_COMPACT_FILE, failures);
    assertThat(failures).hasSize(1);

    Files.writeString(main, "void main() { new AWritable(); }");
    List<Path> apart = List.of(main, Files.writeString(folder.resolve("A.java"), bean));
    assertThat(
            Compiler.JAVAC.compile(
                release, apart, List.of(), fresh(), List.of(), new KeysmithProcessor()))
        .isEmpty();
  }

  @Test
  @Tag("slow")
  void deepTypeIsWrappedInABean() throws IOException {
    IntFunction<String> lists = depth -> "List<".repeat(depth) + "B" + ">".repeat(depth);
    String inner = "@WritableBean record B(List<String> b) {}";

    assertHas(
        Message.TYPE_TOO_DEEP,
        compile("@WritableBean record A(" + lists.apply(33) + " a) {}" + inner));
    assertThat(compile("@WritableBean record A(" + lists.apply(32) + " a) {}" + inner)).isEmpty();
  }

  @Test
  @Tag("slow")
  void deepBeansAreHeldInAList() throws IOException {
    IntFunction<String> chain =
        length ->
            repeat(length - 1, i -> "@WritableBean record B" + i + "(B" + (i + 1) + " b) {}")
                + "@WritableBean record B"
                + (length - 1)
                + "(List<String> levels) {}";

    assertHas(Message.BEAN_TOO_DEEP, compile(chain.apply(500)));
    assertThat(compile(chain.apply(100))).isEmpty();
  }

  @Test
  @Tag("slow")
  void wideBeanIsSplit() throws IOException {
    IntFunction<String> fields =
        count -> repeat(count, i -> "@SortDesc ArrayList<Long> p" + i + ";");

    assertHas(
        Message.TOO_MANY_PROPERTIES, compile("@WritableBean class A {" + fields.apply(4000) + "}"));
    assertThat(
            compile(
                "@WritableBean class A {"
                    + fields.apply(2000)
                    + "} @WritableBean class B { A a; long more; }"))
        .isEmpty();
  }

  private static String repeat(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(joining("\n"));
  }

  private static void assertHas(Message expected, List<Failure> failures) {
    String pattern =
        Stream.of(expected.template().split("%(\\d\\$)?s", -1))
            .map(Pattern::quote)
            .collect(joining(".*", "(?s)\\S+: ", ".*"));
    assertThat(failures)
        .as(expected.name())
        .anyMatch(failure -> failure.message().matches(pattern));
  }

  /** Writes a file whose package is its name in lower case. */
  private Path source(String name, String declarations) throws IOException {
    return Files.writeString(
        fresh().resolve(name + ".java"),
        "package " + name.toLowerCase(Locale.ROOT) + "; " + IMPORTS + declarations);
  }

  private List<Failure> compile(String declarations) throws IOException {
    return compile(List.of(source("Beans", declarations)));
  }

  private List<Failure> compile(List<Path> sources, Path... libraries) throws IOException {
    return Compiler.JAVAC.compile(
        List.of("-Xlint:-auxiliaryclass", "-Xmaxerrs", "1000"),
        sources,
        List.of(),
        fresh(),
        List.of(libraries),
        new KeysmithProcessor());
  }

  private Path library(List<Path> sources, Processor... processors) throws IOException {
    Path classes = fresh();
    assertThat(Compiler.JAVAC.compile(sources, classes, List.of(), processors)).isEmpty();
    return classes;
  }

  private Path fresh() throws IOException {
    return Files.createTempDirectory(folder, "files");
  }

  /** The real processor in the real compiler, but no file can be made. */
  private static Processor whoseFilerThrows(Throwable failure) {
    Processor real = new KeysmithProcessor();
    Filer filer =
        proxy(
            Filer.class,
            (self, method, arguments) -> {
              throw failure;
            });
    return proxy(
        Processor.class,
        (self, method, arguments) -> {
          if (!method.getName().equals("init")) {
            return method.invoke(real, arguments);
          }
          real.init(
              proxy(
                  ProcessingEnvironment.class,
                  (environment, getter, none) ->
                      getter.getName().equals("getFiler")
                          ? filer
                          : getter.invoke(arguments[0], none)));
          return null;
        });
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(AdviceTest.class.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
