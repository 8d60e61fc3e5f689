package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import dev.keysmith.io.BeanWritable;
import dev.keysmith.tests.jobs.AwkwardTasks.Combining;
import dev.keysmith.tests.jobs.AwkwardTasks.Keying;
import dev.keysmith.tests.jobs.AwkwardTasks.Mapping;
import dev.keysmith.tests.jobs.AwkwardTasks.Reducing;
import dev.keysmith.tests.jobs.Tally.Quirk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random jobs cross every call and kind of key with awkward tasks and values, both APIs, the sorter
 * on and off, and other plug-ins and engines. Each gives what plain Java gives, or is refused for a
 * cause that it has. -Dplans.seed and -Dplans.jobs choose the slow run's jobs.
 */
class RightOrRefusedTest extends LocalJobs {
  private static final int QUICK_JOBS = 40;

  enum Engine {
    SORTER,
    SORTER_OFF,
    OTHER_PLUG_INS,
    NO_PLUG_INS
  }

  enum Call {
    TOP,
    TOP_WITH_TIES,
    COMBINE_BY_GROUP,
    TOTAL_ORDER
  }

  record Draw(
      long seed,
      boolean newApi,
      Engine engine,
      Keying keying,
      boolean hasValues,
      List<Call> calls,
      int n,
      Mapping mapping,
      Quirk quirk,
      Combining combining,
      Reducing reducing,
      int rows,
      int maps,
      int reducers,
      boolean dropsReducers) {
    boolean hasTop() {
      return calls.contains(Call.TOP) || calls.contains(Call.TOP_WITH_TIES);
    }

    boolean hasAggregates() {
      return keying == Keying.WITH_AGGREGATES;
    }

    Class<?> valueClass() {
      return hasValues ? Tally.class : NullWritable.class;
    }
  }

  static Stream<Draw> few() {
    return LongStream.range(0, QUICK_JOBS).mapToObj(RightOrRefusedTest::draw);
  }

  static Stream<Draw> many() {
    long first = Long.getLong("plans.seed", QUICK_JOBS);
    return LongStream.range(first, first + Long.getLong("plans.jobs", 400))
        .mapToObj(RightOrRefusedTest::draw);
  }

  private static Draw draw(long seed) {
    Random random = new Random(new Random(seed).nextLong());
    boolean newApi = random.nextBoolean();
    Engine engine =
        pick(random, Engine.SORTER, pick(random, Engine.values()), pick(random, Engine.values()));
    List<Call> calls = new ArrayList<>();
    Keying keying =
        pick(
            random, Keying.GENERATED, pick(random, Keying.values()), pick(random, Keying.values()));
    // Whatever aggregates refuse is drawn seldom, so that most of their jobs have an answer.
    boolean totals = keying == Keying.WITH_AGGREGATES;
    boolean top = keying != Keying.TEXT && random.nextInt(totals ? 10 : 2) == 0;
    if (top) {
      calls.add(pick(random, Call.TOP, Call.TOP_WITH_TIES));
    }
    Stream.of(Call.COMBINE_BY_GROUP, Call.TOTAL_ORDER)
        .filter(call -> keying != Keying.TEXT && random.nextBoolean())
        .forEach(calls::add);
    Collections.shuffle(calls, random);
    Combining combining =
        (top || totals) && random.nextInt(6) > 0
            ? Combining.NONE
            : pick(random, Combining.values());
    Quirk quirk = pick(random, Quirk.values());
    // In the old API, Hadoop's own merge lets such a value run into the next row.
    if (quirk == Quirk.READS_TO_THE_END
        && !newApi
        && (engine != Engine.SORTER || combining != Combining.NONE)) {
      quirk = Quirk.MEASURES;
    }
    return new Draw(
        seed,
        newApi,
        engine,
        keying,
        !totals || random.nextInt(10) == 0,
        calls,
        pick(random, 1, 2, 30),
        pick(random, Mapping.values()),
        quirk,
        combining,
        pick(random, Reducing.values()),
        pick(random, 0, 6, 300, 300, 3000, 30_000),
        pick(random, 1, 2, 3),
        pick(random, 1, 2, 3),
        (top || calls.contains(Call.TOTAL_ORDER)) && random.nextInt(12) == 0);
  }

  @SafeVarargs
  private static <T> T pick(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("many")
  void manyJobs(Draw draw) throws Exception {
    aFewJobs(draw);
  }

  @ParameterizedTest
  @MethodSource("few")
  void aFewJobs(Draw draw) throws Exception {
    List<Order> input = Orders.random(draw.seed, draw.rows, 1 + draw.rows / 40, 20);
    // Some rows come twice, for the mapper that drops repeats and the combiner that adds them up.
    input.addAll(List.copyOf(input.subList(0, input.size() / 3)));
    AwkwardTasks.SEEN.clear();

    Result result = attempt(draw, input);

    if (result.cause() != null) {
      assertThat(causesOfRefusal(draw))
          .as("%s for %s", result.cause(), draw)
          .anyMatch(result.cause()::contains);
    } else {
      assertThat(hasNoAnswer(draw)).as("%s is to be refused", draw).isFalse();
      List<String> lines = new ArrayList<>(result.lines());
      if (!draw.calls.contains(Call.TOTAL_ORDER)) {
        Collections.sort(lines);
      }
      assertThat(lines.equals(expected(draw, input))).as("%s is right", draw).isTrue();
    }
  }

  private static boolean hasNoAnswer(Draw draw) {
    boolean combines = draw.combining != Combining.NONE;
    return draw.dropsReducers
        || (draw.hasTop() && combines)
        || (draw.hasAggregates() && (draw.hasTop() || combines || draw.hasValues));
  }

  private static List<String> expected(Draw draw, List<Order> input) {
    List<Order> rows =
        switch (draw.mapping) {
          case WRITES_TWICE -> Stream.concat(input.stream(), input.stream()).toList();
          case REMEMBERS -> input.stream().distinct().toList();
          default -> input;
        };
    if (draw.hasAggregates()) {
      List<String> totals = OrderTotal.expected(rows);
      return draw.calls.contains(Call.TOTAL_ORDER) ? totals : totals.stream().sorted().toList();
    }
    if (draw.reducing == Reducing.FIRST_ROW) {
      return Orders.top(rows, 1, false);
    }
    return Orders.top(
        rows, draw.hasTop() ? draw.n : Integer.MAX_VALUE, draw.calls.contains(Call.TOP_WITH_TIES));
  }

  /** The words of each refusal that is true of the job. */
  private static List<String> causesOfRefusal(Draw draw) {
    boolean combines = draw.combining != Combining.NONE;
    boolean byGroup = combines && draw.calls.contains(Call.COMBINE_BY_GROUP);
    boolean samples = draw.calls.contains(Call.TOTAL_ORDER) && draw.reducers > 1;
    boolean skips = draw.engine == Engine.NO_PLUG_INS;
    List<String> causes = new ArrayList<>();
    if (draw.dropsReducers) {
      causes.add("needs reducers");
    }
    if ((draw.hasTop() || draw.hasAggregates()) && combines) {
      causes.add("cannot have a combiner");
    }
    if (draw.hasAggregates() && draw.hasTop()) {
      causes.add("the @Sum, @Min and @Max of OrderTotal leave only one");
    }
    if (draw.hasAggregates() && draw.hasValues) {
      causes.add("cannot keep their values");
    }
    if (byGroup && draw.combining == Combining.BACKWARDS) {
      causes.add("With combineByGroup(), the combiner wrote keys out of order");
    }
    if (samples && draw.mapping == Mapping.REMEMBERS) {
      causes.add("If it keeps state in static fields");
    }
    if (skips && (draw.hasTop() || draw.hasAggregates() || byGroup)) {
      causes.add("the engine or the cluster did");
    }
    if (skips && samples) {
      causes.add("Keysmith's collector does not run");
    }
    return causes;
  }

  private Result attempt(Draw draw, List<Order> input) throws Exception {
    try {
      if (draw.newApi) {
        Job job = job(input, draw.maps, draw.reducers);
        job.setMapperClass(AwkwardTasks.Parse.class);
        job.setReducerClass(
            draw.hasAggregates() ? AwkwardTasks.PrintTotals.class : AwkwardTasks.Expand.class);
        prepare(draw, job.getConfiguration());
        if (draw.keying == Keying.TEXT) {
          job.setMapOutputKeyClass(Text.class);
          job.setMapOutputValueClass(Tally.class);
          Keysmith.useSorter(job);
        } else {
          call(draw, Keysmith.configure(job, generatedKey(draw), draw.valueClass()));
        }
        if (draw.combining != Combining.NONE) {
          job.setCombinerClass(AwkwardTasks.Combine.class);
        }
        job.setNumReduceTasks(draw.dropsReducers ? 0 : draw.reducers);
        return attempt(job);
      }
      JobConf job = oldJob(input, draw.maps, draw.reducers);
      job.setMapperClass(AwkwardTasks.Parse.class);
      job.setReducerClass(
          draw.hasAggregates() ? AwkwardTasks.PrintTotals.class : AwkwardTasks.Expand.class);
      if (draw.combining != Combining.NONE) {
        job.setCombinerClass(AwkwardTasks.Combine.class);
      }
      prepare(draw, job);
      if (draw.keying == Keying.TEXT) {
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(Tally.class);
        Keysmith.useSorter(job);
      } else {
        call(draw, Keysmith.configure(job, generatedKey(draw), draw.valueClass()));
      }
      job.setNumReduceTasks(draw.dropsReducers ? 0 : draw.reducers);
      return attempt(job);
    } catch (IllegalStateException refusedByACall) {
      return new Result(null, null, refusedByACall.toString());
    }
  }

  private static Class<? extends BeanWritable<?>> generatedKey(Draw draw) {
    return draw.hasAggregates() ? OrderTotalWritable.class : OrderWritable.class;
  }

  private static void prepare(Draw draw, Configuration conf) {
    AwkwardTasks.choose(conf, draw.keying, draw.mapping, draw.quirk, draw.combining, draw.reducing);
    conf.setBoolean("keysmith.sorter.enabled", draw.engine != Engine.SORTER_OFF);
    if (draw.engine == Engine.OTHER_PLUG_INS) {
      Custom.setPlugIns(conf);
    } else if (draw.engine == Engine.NO_PLUG_INS) {
      conf.set(MRConfig.FRAMEWORK_NAME, PlainEngine.NAME);
    }
  }

  private static void call(Draw draw, KeysmithJob keysmith) throws IOException {
    for (Call call : draw.calls) {
      switch (call) {
        case TOP -> keysmith.top(draw.n);
        case TOP_WITH_TIES -> keysmith.topWithTies(draw.n);
        case COMBINE_BY_GROUP -> keysmith.combineByGroup();
        case TOTAL_ORDER -> keysmith.totalOrder();
      }
    }
  }
}
