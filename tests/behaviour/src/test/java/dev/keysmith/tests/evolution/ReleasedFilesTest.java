package dev.keysmith.tests.evolution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.io.BeanWritable;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.SequenceFile;
import org.junit.jupiter.api.Test;

/** Files that release 0.1.0 wrote, before their classes changed. */
class ReleasedFilesTest {
  private static final String FOLDER = "src/test/resources/written-by-0.1.0";

  private final Configuration conf = new Configuration();

  private static Visit visit(int i) {
    return new Visit("/" + i / 300, i, null, 0);
  }

  private static Item item(int i) {
    return new Item("x".repeat(i == 7 ? 300 : 1) + i, new BigDecimal(i).movePointLeft(2));
  }

  private static Basket basket(int i) {
    Payment payment =
        i % 2 == 0 ? new Payment.Cash(i) : new Payment.Card(Optional.empty(), "card" + i);
    return new Basket(i, List.of(item(i)), Map.of("from", new Visit("/", i, null, 0)), payment);
  }

  @Test
  void everyRowIsRead() throws IOException {
    assertHolds("visits/data", new VisitWritable(), 900, ReleasedFilesTest::visit);
    assertHolds("items.seq", new ItemWritable(), 100, ReleasedFilesTest::item);
    assertHolds("baskets.seq", new BasketWritable(), 100, ReleasedFilesTest::basket);
  }

  private <T> void assertHolds(String file, BeanWritable<T> key, int count, IntFunction<T> row)
      throws IOException {
    List<T> rows = new ArrayList<>();
    try (SequenceFile.Reader reader =
        new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path(FOLDER, file)))) {
      while (reader.next(key)) {
        rows.add(key.get());
      }
    }
    assertThat(rows).isEqualTo(IntStream.range(0, count).mapToObj(row).toList());
  }

  @Test
  void everyKeyAndEveryGroupIsFoundInTheMapFile() throws IOException {
    try (MapFile.Reader reader = new MapFile.Reader(new Path(FOLDER, "visits"), conf)) {
      for (int i = 0; i < 900; i++) {
        assertThat(reader.get(new VisitWritable(visit(i)), new IntWritable()))
            .isEqualTo(new IntWritable(i));
      }
      MapFile.Reader[] parts = {reader};
      assertThat(GroupLookUp.visitsOf("/1", parts))
          .isEqualTo(IntStream.range(300, 600).mapToObj(ReleasedFilesTest::visit).toList());
      assertThat(GroupLookUp.visitsOf("/11", parts)).isEmpty();
      assertThat(GroupLookUp.visitsOf("/3", parts)).isEmpty();
    }
  }

  @Test
  void hadoopFsTextPrintsTheCurrentLayout() throws Exception {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream out = System.out;
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      assertThat(new FsShell(conf).run(new String[] {"-text", FOLDER + "/visits/data"})).isZero();
    } finally {
      System.setOut(out);
    }

    assertThat(printed.toString(UTF_8).lines()).hasSize(900).contains("/0\t7\t\\N\t0\t7");
  }
}
