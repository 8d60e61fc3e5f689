package dev.keysmith.tests.stored;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.definitions.Generated.readInto;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.keysmith.GroupBy;
import dev.keysmith.IgnoreCase;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.tests.definitions.Batch;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@WritableBean
record Shipment(@GroupBy @IgnoreCase String port, @SortDesc BigDecimal tons) {}

@WritableBean
record Manifest(LocalDate day, Map<String, List<Integer>> crates) {}

/** Users' files hold these bytes. If this test fails, mend the code and leave the pins alone. */
class PinnedRecordsTest {
  private static final Path PINS = Path.of("src/test/resources/pinned");
  private static final String DECLARATION = "declare ";

  static final List<Map.Entry<Shipment, Manifest>> SHIPMENTS =
      List.of(
          Map.entry(new Shipment(null, null), new Manifest(null, null)),
          Map.entry(
              new Shipment("Oslo", new BigDecimal("12.50")),
              new Manifest(
                  LocalDate.of(2024, 2, 29), Map.of("tea", List.of(1, -2), "", List.of()))),
          Map.entry(
              new Shipment("上海", BigDecimal.ZERO),
              new Manifest(LocalDate.EPOCH, Map.of("long ".repeat(60), List.of(0)))));

  @Test
  void everyPinnedRecordIsWrittenReadAndHashedAsItWas(@TempDir Path folder) throws IOException {
    StringBuilder declarations = new StringBuilder();
    List<Specimen> specimens = new ArrayList<>();
    List<String> pins = new ArrayList<>();
    String components = "";
    for (String line : Files.readAllLines(PINS.resolve("records.txt"))) {
      if (line.startsWith(DECLARATION)) {
        declarations.append(line.substring(DECLARATION.length())).append('\n');
      } else if (line.startsWith("    ")) {
        pins.add(line.strip());
      } else if (line.startsWith("  ")) {
        specimens.add(new Specimen(components, line.strip()));
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        components = line;
      }
    }
    assertThat(
            Batch.typesMissingFrom(
                specimens.stream().map(Specimen::components).collect(joining(" "))))
        .isEmpty();
    assertThat(pins).hasSameSizeAs(specimens);

    List<BeanWritable<Object>> keys = Specimen.compile(specimens, declarations.toString(), folder);
    assertSoftly(
        softly -> {
          for (int i = 0; i < keys.size(); i++) {
            softly.assertThat(pinOf(keys.get(i))).as("%s", specimens.get(i)).isEqualTo(pins.get(i));
          }
        });
    for (int i = 0; i < keys.size(); i++) {
      byte[] record = HexFormat.of().parseHex(pins.get(i).split(" ", -1)[1]);
      BeanWritable<Object> read = readInto(keys.get(i).copy(), record);
      assertThat(pinOf(read)).isEqualTo(pins.get(i));
      assertThat(pinOf(read.set(read.get()))).as("%s", specimens.get(i)).isEqualTo(pins.get(i));
    }
  }

  @Test
  void thePinnedSequenceFileIsReadable() throws IOException {
    List<Map.Entry<Shipment, Manifest>> rows = new ArrayList<>();
    ShipmentWritable key = new ShipmentWritable();
    ManifestWritable value = new ManifestWritable();
    org.apache.hadoop.fs.Path file =
        new org.apache.hadoop.fs.Path(PINS.resolve("shipments.seq").toUri());
    try (SequenceFile.Reader reader =
        new SequenceFile.Reader(new Configuration(), SequenceFile.Reader.file(file))) {
      while (reader.next(key, value)) {
        rows.add(Map.entry(key.get(), value.get()));
      }
    }
    assertThat(rows).isEqualTo(SHIPMENTS);
  }

  private static String pinOf(BeanWritable<?> key) {
    return HexFormat.of().toHexDigits(key.hashCode())
        + " "
        + HexFormat.of().formatHex(bytesOf(key));
  }
}
