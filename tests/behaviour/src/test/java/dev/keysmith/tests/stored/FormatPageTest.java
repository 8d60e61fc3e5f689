package dev.keysmith.tests.stored;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.keysmith.GroupBy;
import dev.keysmith.PartitionBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import dev.keysmith.format.Murmur3;
import dev.keysmith.io.BeanWritable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.MurmurHash3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@WritableBean
record Order(@GroupBy String orderId, String productId, @SortDesc BigDecimal price) {}

@WritableBean
record Leg(@PartitionBy String from, String via, @PartitionBy @SortDesc byte day) {}

/**
 * Holds docs/format.md to the real bytes. Its hashes come from Commons Codec, not from Keysmith.
 */
class FormatPageTest {
  private static final Path PAGE = Path.of("../../docs/format.md");
  private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

  private static final String DECLARATIONS =
      """
      enum Size { SMALL, LARGE }
      @WritableBean(subtypes = Dot.class) interface Figure {}
      @WritableBean record Dot(@SortDesc byte x) implements Figure {}
      """;

  /** Properties, values, layout text, body and perhaps a tail. */
  private static final Pattern EXAMPLE =
      Pattern.compile("(?m)^\\| `(.+)` \\| `(.+)` \\| `(v1\\{.+)` \\| `(.+)` \\| (?:`(.+)` )?\\|$");

  @Test
  void theExamplesAreTheRealBytes(@TempDir Path folder) throws IOException {
    String page = Files.readString(PAGE);
    String section = page.substring(page.indexOf("## Examples"));
    List<MatchResult> rows = EXAMPLE.matcher(section).results().toList();
    assertThat(rows).hasSize((int) section.lines().filter(line -> line.startsWith("| `")).count());
    assertThat(rows).isNotEmpty();
    assertThat(section).contains(DECLARATIONS);
    List<BeanWritable<Object>> keys =
        Specimen.compile(
            rows.stream().map(row -> new Specimen(row.group(1), row.group(2))).toList(),
            DECLARATIONS,
            folder);
    assertSoftly(
        softly -> {
          for (int i = 0; i < rows.size(); i++) {
            MatchResult row = rows.get(i);
            softly
                .assertThat(HEX.formatHex(bytesOf(keys.get(i))))
                .as(row.group())
                .isEqualTo(HEX.formatHex(record(row.group(3), row.group(4), row.group(5))));
          }
        });
  }

  /** A short record without {@code @GroupBy}, put together as the page says. */
  private static byte[] record(String layout, String bodyHex, String tailHex) {
    byte[] body = HEX.parseHex(bodyHex);
    ByteBuffer record = ByteBuffer.allocate(260).position(5).put(body);
    if (tailHex != null) {
      byte[] tail = HEX.parseHex(tailHex);
      record.put(tail).put((byte) tail.length);
    }
    int fingerprint = hash(layout.getBytes(UTF_8), 0) >>> 11;
    int hasTail = tailHex == null ? 0 : 1;
    record.putInt(0, 1 << 30 | fingerprint << 9 | hasTail << 8 | (record.position() - 5));
    return Arrays.copyOf(record.put(4, (byte) body.length).array(), record.position());
  }

  @Test
  void theWholeRecordIsReal() throws IOException {
    OrderWritable key = new OrderWritable(new Order("A7", "tea", new BigDecimal("12.50")));
    String layout = "v1{group orderId:String;price:desc<BigDecimal>;productId:String}";
    String page = Files.readString(PAGE);
    List<String> parts =
        Pattern.compile("(?m)^([0-9A-F]{2}(?: [0-9A-F]{2})*)  ")
            .matcher(page)
            .results()
            .map(line -> line.group(1))
            .toList();
    assertThat(String.join(" ", parts)).isEqualTo(HEX.formatHex(bytesOf(key)));
    assertThat(key.hashCode()).isEqualTo(hash(HEX.parseHex("41 37 02"), 0));
    int layoutHash = hash(layout.getBytes(UTF_8), 0);
    assertThat(page)
        .contains(
            layout,
            "0x%08X".formatted(layoutHash),
            "0x%06X".formatted(layoutHash >>> 11),
            "0x%08X".formatted(key.hashCode()));
  }

  @Test
  void partitionPropertiesAreHashedInAChain() {
    assertThat(new LegWritable(new Leg("a", "b", (byte) 1)).hashCode())
        .isEqualTo(hash(HEX.parseHex("61 02"), hash(HEX.parseHex("7E"), 0)));
  }

  @Test
  void theHashIsMurmur3() {
    Random random = new Random(1);
    byte[] bytes = new byte[80];
    for (int i = 0; i < 10_000; i++) {
      random.nextBytes(bytes);
      int from = random.nextInt(10);
      int to = from + random.nextInt(71);
      int seed = random.nextInt();
      assertThat(Murmur3.hash(bytes, from, to, seed))
          .isEqualTo(hash(Arrays.copyOfRange(bytes, from, to), seed));
    }
  }

  private static int hash(byte[] bytes, int seed) {
    return MurmurHash3.hash32x86(bytes, 0, bytes.length, seed);
  }
}
