package dev.keysmith.tests.histories;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.histories.SortedFiles.PARTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.io.BeanWritable;
import dev.keysmith.tests.histories.Oracle.Row;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;

/** Reads one release's files with a later one, in every way that Hadoop has. */
final class LaterReader {
  private interface Check {
    void run() throws Exception;
  }

  private interface LookUp {
    void in(MapFile.Reader[] parts) throws Exception;
  }

  private final Oracle oracle;
  private final int from;
  private final Release reader;
  private final Configuration conf;
  private final SortedFiles old;
  private final Consumer<String> count;

  /** What the reader must get, by serial. */
  private final Map<Integer, Row> expected = new LinkedHashMap<>();

  /** The same rows, as the reader's own job would store them. */
  private final SortedFiles rewritten;

  LaterReader(Oracle oracle, int from, SortedFiles old, Release reader, Consumer<String> count)
      throws IOException {
    this.oracle = oracle;
    this.from = from;
    this.old = old;
    this.reader = reader;
    this.count = count;
    conf = SortedFiles.confOf(reader);
    old.parts().stream()
        .flatMap(List::stream)
        .forEach(row -> expected.put(row.serial(), oracle.convert(row, from, reader.number())));
    rewritten =
        SortedFiles.write(
            old.folder().suffix("-in-" + reader.number()), reader, List.copyOf(expected.values()));
  }

  void checkAll() throws Exception {
    for (int part = 0; part < PARTS; part++) {
      assertThat(readWhole(old.data(part))).isEqualTo(serials(old.parts().get(part)));
    }
    for (Row row : expected.values()) {
      lookUp("look-up", parts -> findInAnyPart(row, parts));
      getEntry(row);
    }
    lookUpGroups();
    rightOrRefused("merge", () -> sort("merge"));
    rightOrRefused("sort", () -> sort("sort"));
    rightOrRefused("new join", () -> join(true));
    rightOrRefused("old join", () -> join(false));
  }

  private void rightOrRefused(String what, Check check) throws Exception {
    try {
      check.run();
      count.accept(what + " right");
    } catch (UncheckedIOException refusal) {
      assertThat(refusal).hasMessageContaining("Rewrite the file");
      assertThat(oracle.mustKeepOrder(from, reader.number())).as("%s had to work", what).isFalse();
      count.accept(what + " refused");
    }
  }

  /** Holds each key to the oracle, and returns the serials. */
  private List<Integer> readWhole(Path file) throws IOException {
    List<Integer> serials = new ArrayList<>();
    BeanWritable<Object> key = reader.root().empty();
    IntWritable serial = new IntWritable();
    try (SequenceFile.Reader in = new SequenceFile.Reader(conf, SequenceFile.Reader.file(file))) {
      while (in.next(key, serial)) {
        Row row = expected.get(serial.get());
        assertThat(Release.plain(key.get())).isEqualTo(Release.plain(reader.beanOf(row)));
        assertThat(bytesOf(key)).isEqualTo(bytesOf(reader.holding(row)));
        serials.add(serial.get());
        count.accept("row read");
      }
    }
    return serials;
  }

  /** Opens the files anew, so that no look-up is saved by an earlier one's refusal. */
  private void lookUp(String what, LookUp lookUp) throws Exception {
    try (MapFile.Reader first = new MapFile.Reader(old.part(0), conf);
        MapFile.Reader second = new MapFile.Reader(old.part(1), conf)) {
      rightOrRefused(what, () -> lookUp.in(new MapFile.Reader[] {first, second}));
    }
  }

  private void findInAnyPart(Row row, MapFile.Reader[] parts) throws IOException {
    List<Integer> found = new ArrayList<>();
    for (MapFile.Reader part : parts) {
      if (part.get(reader.keyOf(row), new IntWritable()) instanceof IntWritable serial) {
        found.add(serial.get());
      }
    }
    assertThat(found).containsExactly(row.serial());
  }

  private void getEntry(Row row) throws Exception {
    WritableComparable<?> key = reader.keyOf(row);
    if (cannotBeNoticed(key, List.of(row))) {
      boolean empty = old.parts().get(SortedFiles.partOf(key)).isEmpty();
      count.accept(empty ? "getEntry sent to an empty part" : "getEntry sent among other subtypes");
      return;
    }
    lookUp(
        "getEntry",
        parts ->
            assertThat(
                    MapFileOutputFormat.getEntry(
                        parts, new HashPartitioner<>(), key, new IntWritable()))
                .isEqualTo(new IntWritable(row.serial())));
  }

  /** The manual's two cases in which a changed hash leads to a part that shows no sign of it. */
  private boolean cannotBeNoticed(WritableComparable<?> key, List<Row> wanted) {
    List<Integer> asked = serials(old.parts().get(SortedFiles.partOf(key)));
    return !asked.containsAll(serials(wanted))
        && !oracle.mustKeepOrder(from, reader.number())
        && (asked.isEmpty() || oracle.changesOnlyASubtypeInTheHash(from, reader.number()));
  }

  private void lookUpGroups() throws Exception {
    List<Field> fields = oracle.group(reader.number());
    if (fields.isEmpty()) {
      return;
    }
    Map<Object, List<Row>> groups = new LinkedHashMap<>();
    for (Row row : expected.values()) {
      Object group =
          fields.stream().map(field -> level(field.type(), row.values().get(field.id()))).toList();
      groups.computeIfAbsent(group, unused -> new ArrayList<>()).add(row);
    }
    for (List<Row> rows : groups.values()) {
      WritableComparable<?> start = reader.startOfGroup(fields, rows.get(0));
      boolean everyPart = cannotBeNoticed(start, rows);
      lookUp(
          "group",
          parts -> {
            List<Integer> found = new ArrayList<>();
            for (int part = 0; part < PARTS; part++) {
              if (everyPart || part == SortedFiles.partOf(start)) {
                found.addAll(readGroup(start, parts[part]));
              }
            }
            assertThat(found).isEqualTo(serials(SortedFiles.sorted(reader, rows)));
          });
    }
  }

  /** Equal for the values that share a group. Beans all differ, by their serials. */
  private static Object level(Type type, Object value) {
    if (type instanceof Type.Many many && value instanceof List<?> elements) {
      Stream<Object> each = elements.stream().map(element -> level(many.element(), element));
      return many.kind().isDistinct() ? new HashSet<>(each.toList()) : each.toList();
    }
    return value instanceof BigDecimal decimal ? decimal.stripTrailingZeros() : value;
  }

  private List<Integer> readGroup(WritableComparable<?> start, MapFile.Reader part)
      throws IOException {
    List<Integer> serials = new ArrayList<>();
    IntWritable serial = new IntWritable();
    WritableComparable<?> key = part.getClosest(start, serial);
    boolean more = key != null;
    while (more && reader.root().group().compare(start, key) == 0) {
      serials.add(serial.get());
      more = part.next(key, serial);
    }
    return serials;
  }

  /** The sorter compares and copies raw bytes, so its output mixes the two layouts. */
  private void sort(String how) throws IOException {
    Path[] inputs = {old.data(0), rewritten.data(0), old.data(1), rewritten.data(1)};
    Path output = new Path(rewritten.folder(), how);
    SequenceFile.Sorter sorter =
        new SequenceFile.Sorter(
            output.getFileSystem(conf),
            reader.root().sort(),
            reader.root().sort().getKeyClass(),
            IntWritable.class,
            conf);
    if (how.equals("merge")) {
      sorter.merge(inputs, output);
    } else {
      sorter.sort(inputs, output, /* deleteInput= */ false);
    }
    assertThat(readWhole(output))
        .isEqualTo(
            SortedFiles.sorted(reader, List.copyOf(expected.values())).stream()
                .flatMap(row -> Stream.of(row.serial(), row.serial()))
                .toList());
  }

  private void join(boolean newApi) throws IOException, InterruptedException {
    List<List<Integer>> joined = new ArrayList<>();
    for (int part = 0; part < PARTS; part++) {
      Path[] files = {old.data(part), rewritten.data(part)};
      joined.addAll(newApi ? Joins.inNewApi(conf, files) : Joins.inOldApi(conf, files));
    }
    assertThat(joined)
        .containsExactlyInAnyOrderElementsOf(
            expected.keySet().stream().map(serial -> List.of(serial, serial)).toList());
  }

  private static List<Integer> serials(List<Row> rows) {
    return rows.stream().map(Row::serial).toList();
  }
}
