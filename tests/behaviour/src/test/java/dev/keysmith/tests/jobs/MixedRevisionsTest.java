package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.GroupBy;
import dev.keysmith.Since;
import dev.keysmith.SortDesc;
import dev.keysmith.Upgrade;
import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.tests.evolution.FormerFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Yesterday's files and today's are one input. */
class MixedRevisionsTest extends LocalJobs {
  @WritableBean(name = "FirstHitKey")
  record FirstHit(@GroupBy String page, int seconds) {}

  @WritableBean(name = "SecondHitKey")
  record SecondHit(@GroupBy String page, int seconds, @Since(2) String user) {}

  @WritableBean(name = "HitKey")
  record Hit(@GroupBy String url, @SortDesc long millis, String user) {
    @Upgrade
    static Hit from(SecondHit old) {
      return new Hit("/" + old.page(), old.seconds() * 1000L, old.user());
    }
  }

  static class ListHits extends Reducer<HitKey, NullWritable, String, NullWritable> {
    @Override
    protected void reduce(HitKey key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      List<Hit> hits = new ArrayList<>();
      key.rows(values).forEach(hits::add);
      context.write(hits.toString(), NullWritable.get());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void oneJobShufflesTheKeysOfThreeRevisionsFromOneFolder(boolean topInTotalOrder)
      throws Exception {
    Random random = new Random(1);
    List<List<Writable>> files = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    Map<String, List<Hit>> groups = new TreeMap<>();
    for (int seconds = 0; seconds < 900; seconds++) {
      String page = "p" + random.nextInt(20);
      int revision = random.nextInt(3);
      Hit hit = new Hit("/" + page, seconds * 1000L, revision == 0 ? null : "u" + seconds);
      files
          .get(revision)
          .add(
              switch (revision) {
                case 0 -> new FirstHitKey(new FirstHit(page, seconds));
                case 1 -> new SecondHitKey(new SecondHit(page, seconds, hit.user()));
                default -> new HitKey(hit);
              });
      groups.computeIfAbsent(hit.url(), unused -> new ArrayList<>()).add(0, hit);
    }
    Path input = newPath();
    for (int i = 0; i < files.size(); i++) {
      FormerFiles.write(conf(), new Path(input, "day-" + i), HitKey.class, files.get(i));
    }
    Job job = job(List.of(), 0, 2);
    job.setInputFormatClass(SequenceFileInputFormat.class);
    FileInputFormat.setInputPaths(job, input);
    job.setMapperClass(Mapper.class);
    job.setReducerClass(ListHits.class);
    var plan = Keysmith.configure(job, HitKey.class, NullWritable.class);
    if (topInTotalOrder) {
      plan.top(3).totalOrder();
    }

    assertThat(run(job).lines())
        .containsExactlyInAnyOrderElementsOf(
            groups.values().stream()
                .map(hits -> (topInTotalOrder ? hits.subList(0, 3) : hits).toString())
                .toList());
  }
}
