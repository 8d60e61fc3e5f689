package dev.keysmith.tests.stored;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.definitions.Generated.compareRaw;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.io.BeanWritable;
import dev.keysmith.tests.definitions.Compilation;
import dev.keysmith.tests.definitions.Generated;
import dev.keysmith.tests.definitions.Reflection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Reads the records of one class with later versions of it, each made by one edit. */
class LayoutChangeTest {
  private record Edit(String from, String to) {}

  private static final String ORIGINAL =
      """
      @WritableBean class Key {
        @GroupBy String shop = "s"; @SortAsc Integer time = 1; @SortAsc int step;
        int left; int right;
        List<String> tags = new ArrayList<>(); Set<String> marks = new LinkedHashSet<>();
        Part part = new Part(); @Via(Codes.class) Locale locale = Locale.ROOT;
        Colour colour = Colour.GREEN; Figure figure = new Ring();
        @SortAsc int total() { return left + right; }
      }
      @WritableBean class Part { Core core; }
      @WritableBean class Core { int depth; }
      class Codes implements Adapter<Locale, String> {
        public String store(Locale value) { return value.toLanguageTag(); }
        public Locale load(String stored) { return Locale.forLanguageTag(stored); }
      }
      enum Colour { RED, GREEN }
      @WritableBean(subtypes = {Dot.class, Ring.class}) interface Figure {}
      @WritableBean class Dot implements Figure { int radius; }
      @WritableBean class Ring implements Figure { int radius = 3; }
      """;

  private static final String STAR = " @WritableBean class Star implements Figure { int radius; }";

  static final List<Edit> OTHER_LAYOUTS =
      List.of(
          new Edit("shop", "store"),
          new Edit("int step", "float step"),
          new Edit("Integer time", "int time"),
          new Edit("List<String>", "List<Text>"),
          new Edit("Set<String> marks", "LinkedHashSet<String> marks"),
          new Edit("int right;", "int right; int more;"),
          new Edit("@SortAsc int step;", ""),
          new Edit("int left; int right;", "int right; int left;"),
          new Edit("int right;", "@SortAsc int right;"),
          new Edit("@SortAsc int step", "@SortDesc int step"),
          new Edit("@GroupBy", "@GroupBy @SortDesc"),
          new Edit("@GroupBy", "@SortAsc"),
          new Edit("@SortAsc Integer", "@GroupBy Integer"),
          new Edit("@GroupBy", "@GroupBy @Nulls(Nulls.Position.LAST)"),
          new Edit("@GroupBy", "@GroupBy @IgnoreCase"),
          new Edit("total()", "sum()"),
          new Edit("@WritableBean class Key", "@WritableBean(version = 2) class Key"),
          new Edit("int depth", "@SortDesc int depth"),
          new Edit("@WritableBean class Core", "@WritableBean(version = 2) class Core"),
          new Edit("subtypes =", "version = 2, subtypes ="),
          new Edit("@Via(Codes.class) Locale locale = Locale.ROOT", "String locale"));

  static final List<Edit> OTHER_CHOICES =
      List.of(
          new Edit("RED, GREEN", "GREEN, RED"),
          new Edit("RED, GREEN", "GREEN"),
          new Edit("RED, GREEN", "RED, AMBER, GREEN"),
          new Edit("GREEN", "LIME"),
          new Edit("Dot.class, Ring.class", "Ring.class, Dot.class"),
          new Edit("Dot.class, Ring.class", "Ring.class"),
          new Edit("Ring", "Hoop"),
          new Edit("int radius = 3", "int width = 3"));

  static final List<Edit> HARMLESS =
      List.of(
          new Edit("RED, GREEN", "RED, GREEN, BLUE"),
          new Edit(
              "Ring.class}) interface Figure {}",
              "Ring.class, Star.class}) interface Figure {}" + STAR),
          new Edit("@GroupBy", "@GroupBy @PartitionBy"),
          new Edit("@GroupBy", "@GroupBy @Nulls(Nulls.Position.FIRST)"),
          new Edit("List<String> tags", "ArrayList<String> tags"),
          new Edit("Part", "Piece"),
          new Edit("int right;", "int right; transient int cached;"));

  private static final Edit NONE = new Edit("", "");
  private static final List<Edit> ALL =
      Stream.of(List.of(NONE), OTHER_LAYOUTS, OTHER_CHOICES, HARMLESS)
          .flatMap(List::stream)
          .toList();

  private static final Configuration CONF = new Configuration();
  @TempDir static Path folder;
  private static URLClassLoader loader;
  private static byte[] old;

  @BeforeAll
  static void compileAndStore() throws IOException {
    Map<String, String> packages = new HashMap<>();
    for (Edit edit : ALL) {
      assertThat(ORIGINAL).contains(edit.from);
      packages.put(packageOf(edit), ORIGINAL.replace(edit.from, edit.to));
    }
    loader = Compilation.compile(packages, folder);
    CONF.setClassLoader(loader);
    old = bytesOf(keyOf(NONE));
    try (MapFile.Writer writer =
        new MapFile.Writer(
            CONF,
            new org.apache.hadoop.fs.Path(folder.resolve("map").toUri()),
            MapFile.Writer.comparator(classOf(NONE).sort()),
            MapFile.Writer.valueClass(NullWritable.class),
            MapFile.Writer.compression(SequenceFile.CompressionType.NONE))) {
      writer.append((WritableComparable<?>) keyOf(NONE), NullWritable.get());
    }
  }

  @AfterAll
  static void close() throws IOException {
    loader.close();
  }

  @ParameterizedTest
  @FieldSource("OTHER_LAYOUTS")
  void anotherLayoutIsRefusedWithAdvice(Edit edit) throws IOException {
    Generated changed = classOf(edit);
    byte[] current = bytesOf(keyOf(edit));
    String[] advice = {"another layout", "mark them with @Since", "add an @Upgrade method"};
    assertThatIOException().isThrownBy(() -> changed.read(old)).withMessageContainingAll(advice);
    for (WritableComparator comparator : List.of(changed.sort(), changed.group())) {
      for (byte[][] pair : new byte[][][] {{old, current}, {current, old}, {old, old}}) {
        assertThatThrownBy(() -> compareRaw(comparator, pair[0], pair[1]))
            .isInstanceOf(UncheckedIOException.class)
            .hasMessageContainingAll(advice);
      }
    }
    try (MapFile.Reader reader = oldMapFileUnder(edit)) {
      WritableComparable<?> key = (WritableComparable<?>) keyOf(edit);
      assertThatIOException()
          .isThrownBy(() -> reader.get(key, NullWritable.get()))
          .withMessageContainingAll(advice);
      assertThatIOException()
          .isThrownBy(() -> reader.next(key, NullWritable.get()))
          .withMessageContainingAll(advice);
    }
  }

  @ParameterizedTest
  @FieldSource("OTHER_CHOICES")
  void aMovedOrRenamedConstantOrSubtypeIsRefusedWhenItIsRead(Edit edit) {
    assertThatIOException()
        .isThrownBy(() -> classOf(edit).read(old))
        .withMessageContainingAll("@Since", "@Upgrade");
  }

  @ParameterizedTest
  @FieldSource("HARMLESS")
  void oldRecordsStayReadable(Edit edit) throws IOException {
    Generated changed = classOf(edit);
    assertThat(bytesOf(changed.holding(changed.read(old).get()))).isEqualTo(old);
    try (MapFile.Reader reader = oldMapFileUnder(edit)) {
      assertThat(reader.seek((WritableComparable<?>) keyOf(edit))).isTrue();
    }
  }

  @Test
  void theBytesOfAHandWrittenWritableAreRefused() {
    assertThatIOException()
        .isThrownBy(() -> classOf(NONE).read(bytesOf(new Text("written by hand"))))
        .withMessageContaining("hand-written Writable");
  }

  /** Each version has a package of its own here, so the class name in the files has to follow. */
  private static MapFile.Reader oldMapFileUnder(Edit edit) throws IOException {
    Path copy = Files.createTempDirectory(folder, "map");
    for (String name : List.of(MapFile.DATA_FILE_NAME, MapFile.INDEX_FILE_NAME)) {
      String bytes = Files.readString(folder.resolve("map").resolve(name), ISO_8859_1);
      String renamed = bytes.replace(packageOf(NONE) + ".Key", packageOf(edit) + ".Key");
      Files.writeString(copy.resolve(name), renamed, ISO_8859_1);
    }
    return new MapFile.Reader(new org.apache.hadoop.fs.Path(copy.toUri()), CONF);
  }

  private static String packageOf(Edit edit) {
    return "v" + (100 + ALL.indexOf(edit));
  }

  private static Generated classOf(Edit edit) {
    return Generated.of(loader, packageOf(edit) + ".Key");
  }

  private static BeanWritable<Object> keyOf(Edit edit) {
    return classOf(edit)
        .holding(Reflection.construct(Reflection.load(loader, packageOf(edit) + ".Key")));
  }
}
