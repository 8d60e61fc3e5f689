package dev.keysmith.tests.jobs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.tests.sort.WatchedDisk;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Test;

/** The sample and the ranges of totalOrder hold users' keys, which nobody else may read. */
class PrivateKeysTest extends LocalJobs {
  static class CountGroups extends Reducer<OrderWritable, NullWritable, String, NullWritable> {
    @Override
    protected void reduce(OrderWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      context.write("a group", NullWritable.get());
    }
  }

  @Test
  void noKeyIsInTheConfigurationTheCredentialsOrAnyFile() throws Exception {
    Job job = jobOf(WatchedDisk.MARKER + "%03d");
    job.getConfiguration().setBoolean("mapreduce.job.encrypted-intermediate-data", true);
    WatchedDisk.Watch disk = WatchedDisk.install(job.getConfiguration());
    disk.seekMarker = true;
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).totalOrder();

    assertThat(run(job).parts()).allMatch(part -> part.size() == 25);
    assertThat(disk.count("keysmith-sample.*")).isOne();
    assertThat(disk.withMarker).isEmpty();
    StringWriter xml = new StringWriter();
    job.getConfiguration().writeXml(xml);
    assertThat(withBase64Decoded(xml.toString())).doesNotContain(WatchedDisk.MARKER);
    assertThat(credentialsOf(job)).doesNotContain(WatchedDisk.MARKER);
  }

  @Test
  void aRangeKeepsOnlyTheBytesThatTellItApart() throws Exception {
    Job job = jobOf("%03d" + "x".repeat(1000));
    Keysmith.configure(job, OrderWritable.class, NullWritable.class).totalOrder();

    assertThat(credentialsOf(job)).hasSizeLessThan(150);
    assertThat(run(job).parts()).allMatch(part -> part.size() == 25);
  }

  private Job jobOf(String idFormat) throws IOException {
    List<Order> rows =
        IntStream.range(0, 100)
            .mapToObj(i -> new Order(idFormat.formatted(i), "p", BigDecimal.ONE))
            .toList();
    Job job = job(rows, 1, 4);
    job.setReducerClass(CountGroups.class);
    return job;
  }

  private static String credentialsOf(Job job) throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    job.getCredentials().write(out);
    return new String(out.getData(), 0, out.getLength(), ISO_8859_1);
  }

  private static String withBase64Decoded(String text) {
    StringBuilder all = new StringBuilder(text);
    Pattern.compile("([A-Za-z0-9+/]{4}){2,}")
        .matcher(text)
        .results()
        .forEach(
            word -> all.append(new String(Base64.getDecoder().decode(word.group()), ISO_8859_1)));
    return all.toString();
  }
}
