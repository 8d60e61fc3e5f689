package dev.keysmith.tests.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.GroupBy;
import dev.keysmith.SortAsc;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.testing.MigrationCheck;
import dev.keysmith.testing.ReducerInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jobs that were ported by docs/migrating.md keep their output, and each slip is caught. */
class MigrationRecipeTest {
  private final Random random = new Random(1);
  private final List<String> bigrams = lines(i -> word() + " " + word());
  private final List<String> readings =
      lines(i -> random.nextInt(9) + " " + (random.nextInt(9) - 4) + " " + year() + " " + word());
  // No two keys tie, and some differ in one property alone.
  private final List<String> flows =
      lines(i -> "p" + i / 8 + " " + 4 * (i % 2 + i / 8 % 5) + " " + i % 8 / 2);

  @TempDir Path folder;
  private final Job oldJob = LocalRun.job();
  private final Job newJob = LocalRun.job();

  MigrationRecipeTest() throws IOException {}

  @Test
  void orderInversionKeepsItsOutput() throws Exception {
    Bigrams.setUpOld(oldJob);
    Bigrams.setUpNew(newJob);

    checkBigrams(WordPairWritable::new);
    assertSameOutput(bigrams, Bigrams.AsBefore.class);
  }

  @Test
  void reversedPrecedenceAndValuesInASetKeepTheirOutput() throws Exception {
    Readings.setUpOld(oldJob);
    Readings.setUpNew(newJob);

    checkReadings(ReadingWritable::new, StationWritable::new);
    assertSameOutput(readings, Readings.AsBefore.class);
  }

  @Test
  void customFormatKeepsItsOutput() throws Exception {
    Flows.setUpOld(oldJob);
    Flows.setUpNew(newJob);

    checkFlows(flows.stream().map(FlowWritable::parse).toList());
    assertSameOutput(flows, Flows.AsBefore.class);
  }

  @WritableBean
  record Unpartitioned(Text left, Text right) {}

  @Test
  void droppedPartitionerIsCaught() {
    Bigrams.setUpOld(oldJob);
    Keysmith.configure(newJob, MigrationRecipeTest_UnpartitionedWritable.class, IntWritable.class);
    newJob.setReducerClass(Bigrams.NewReducer.class);

    assertThatThrownBy(
            () ->
                checkBigrams(
                    pair ->
                        new MigrationRecipeTest_UnpartitionedWritable(
                            new Unpartitioned(pair.left, pair.right))))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("by design", "ByLeft", "@PartitionBy", ": w0\t*\n");
  }

  @WritableBean
  record Unranked(@SortAsc int day, @SortDesc int degrees, @GroupBy int year) {}

  @Test
  void declarationOrderIsCaught() {
    Readings.setUpOld(oldJob);
    Readings.setUpNew(newJob);
    Keysmith.configure(newJob, MigrationRecipeTest_UnrankedWritable.class, Station.class);

    assertThatThrownBy(
            () ->
                checkReadings(
                    old ->
                        new MigrationRecipeTest_UnrankedWritable(
                            new Unranked(old.day, old.degrees, old.year)),
                    station -> station))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("sort differently", "compareTo", "rank");
  }

  @WritableBean
  @SuppressWarnings("EqualsHashCode") // That is the slip.
  static class Unhashed {
    String name;

    Unhashed(String name) {
      this.name = name;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Unhashed unhashed && name.equals(unhashed.name);
    }
  }

  @Test
  void deletedHashCodeIsCaught() {
    Readings.setUpOld(oldJob);
    Readings.setUpNew(newJob);
    newJob.setMapOutputValueClass(MigrationRecipeTest_UnhashedWritable.class);

    assertThatThrownBy(
            () ->
                checkReadings(
                    ReadingWritable::new,
                    old -> new MigrationRecipeTest_UnhashedWritable(new Unhashed(old.name))))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("Unhashed has equals without a matching hashCode");
  }

  @Test
  void changedFormatIsCaught() {
    Flows.setUpOld(oldJob);
    Flows.setUpNew(newJob);
    newJob.setReducerClass(Reducer.class);

    assertThatThrownBy(() -> checkFlows(flows.stream().map(FlowWritable::parse).toList()))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("prints differently", "\"p0 used 0\"", "row 1: p0\t0\t0");
  }

  @Test
  void forgottenConfigureIsCaught() {
    Readings.setUpOld(oldJob);
    newJob.setMapOutputKeyClass(ReadingWritable.class);
    newJob.setMapOutputValueClass(Station.class);

    assertThatThrownBy(() -> checkReadings(ReadingWritable::new, station -> station))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("only in the old job", "Keysmith.configure");
  }

  @WritableBean
  record Mention(@GroupBy WordPair pair, @SortAsc int page) {}

  @Test
  void annotatedOldKeyCanGroupAnotherKey() {
    List<Mention> mentions =
        List.of(
            new Mention(new WordPair().set("b", "a"), 1),
            new Mention(new WordPair().set("aa", "z"), 3),
            new Mention(new WordPair().set("aa", "z"), 2));

    assertThat(ReducerInput.of(MigrationRecipeTest_MentionWritable.class, mentions).groups())
        .containsExactly(List.of(mentions.get(2), mentions.get(1)), List.of(mentions.get(0)));
  }

  private void checkFlows(List<FlowWritable> sample) {
    MigrationCheck check = MigrationCheck.of(oldJob, newJob);
    for (FlowWritable flow : sample) {
      check.add(flow, new FlowKey(flow), NullWritable.get());
    }
    check.verify();
  }

  private void checkBigrams(Function<WordPair, BeanWritable<?>> port) {
    MigrationCheck check = MigrationCheck.of(oldJob, newJob);
    for (String line : bigrams) {
      Bigrams.pairsOf(line).forEach(pair -> check.add(pair, port.apply(pair), Bigrams.ONE));
    }
    check.verify();
  }

  private void checkReadings(
      Function<Reading, BeanWritable<?>> portKey, Function<Station, Writable> portValue) {
    MigrationCheck check = MigrationCheck.of(oldJob, newJob);
    for (String line : readings) {
      Reading key = Readings.reading(line);
      Station value = Readings.station(line);
      check.add(key, portKey.apply(key), value, portValue.apply(value));
    }
    check.verify();
  }

  /** The lines are the same; with the partitioner kept, so is each file. */
  private void assertSameOutput(List<String> input, Class<? extends Partitioner<?, ?>> asBefore)
      throws Exception {
    Job withPartitioner = Job.getInstance(newJob.getConfiguration());
    withPartitioner.setPartitionerClass(asBefore);

    List<List<String>> expected = LocalRun.parts(oldJob, input, folder);

    assertThat(expected).hasSize(3).noneMatch(List::isEmpty);
    assertThat(sortedLines(LocalRun.parts(newJob, input, folder))).isEqualTo(sortedLines(expected));
    assertThat(LocalRun.parts(withPartitioner, input, folder)).isEqualTo(expected);
  }

  private static List<String> sortedLines(List<List<String>> parts) {
    return parts.stream().flatMap(List::stream).sorted().toList();
  }

  private static List<String> lines(Function<Integer, String> line) {
    return IntStream.range(0, 400).boxed().map(line).toList();
  }

  private String word() {
    return "w" + random.nextInt(10);
  }

  private int year() {
    return 1990 + random.nextInt(12);
  }
}
