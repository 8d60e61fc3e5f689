package dev.keysmith.tests.jobs;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ReflectionUtils;

/** A mapper, a combiner and a reducer that serve both APIs, with habits that the job chooses. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each inherit a Context.
final class AwkwardTasks {
  enum Keying {
    GENERATED(OrderWritable.class),
    WITH_AGGREGATES(OrderTotalWritable.class),
    /** The order's id alone, so the rows of a group come in any order. */
    TEXT(Text.class);

    final Class<? extends Writable> keyClass;

    Keying(Class<? extends Writable> keyClass) {
      this.keyClass = keyClass;
    }

    Writable newKey() {
      return ReflectionUtils.newInstance(keyClass, null);
    }
  }

  enum Mapping {
    FRESH_OBJECTS,
    /** It reuses its key and value, and scribbles on them after each write. */
    SCRIBBLES,
    WRITES_TWICE,
    /** It drops repeats with a static set. */
    REMEMBERS
  }

  enum Combining {
    NONE,
    ADDS_UP,
    /** It adds up, and writes the keys of each call in reverse. */
    BACKWARDS
  }

  enum Reducing {
    ALL,
    FIRST_ROW,
    /** It sets the key that it was given, after each row. */
    SETS_THE_KEY
  }

  static final Set<String> SEEN = ConcurrentHashMap.newKeySet();

  private AwkwardTasks() {}

  static void choose(Configuration conf, Enum<?>... habits) {
    for (Enum<?> habit : habits) {
      conf.set(habit.getDeclaringClass().getName(), habit.name());
    }
  }

  private static <E extends Enum<E>> E habit(Configuration conf, Class<E> type) {
    return Enum.valueOf(type, conf.get(type.getName()));
  }

  private static Writable set(Writable key, Order order) {
    if (key instanceof OrderWritable generated) {
      generated.set(order);
    } else if (key instanceof OrderTotalWritable total) {
      total.set(OrderTotal.of(order));
    } else {
      ((Text) key).set(order.orderId());
    }
    return key;
  }

  private static <K, V> OutputCollector<K, V> into(
      org.apache.hadoop.mapreduce.TaskInputOutputContext<?, ?, K, V> context) {
    return (key, value) -> {
      try {
        context.write(key, value);
      } catch (InterruptedException e) {
        throw new IOException(e);
      }
    };
  }

  static final class Parse extends Mapper<LongWritable, Text, Writable, Writable>
      implements org.apache.hadoop.mapred.Mapper<LongWritable, Text, Writable, Writable> {
    private final Tally value = new Tally();
    private Keying keying;
    private Writable key;
    private boolean hasValues;
    private Mapping mapping;
    private Tally.Quirk quirk;

    @Override
    public void configure(JobConf job) {
      keying = habit(job, Keying.class);
      key = keying.newKey();
      hasValues = job.getMapOutputValueClass() == Tally.class;
      mapping = habit(job, Mapping.class);
      quirk = habit(job, Tally.Quirk.class);
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException {
      map(offset, line, into(context), Reporter.NULL);
    }

    @Override
    public void map(
        LongWritable offset, Text line, OutputCollector<Writable, Writable> out, Reporter unused)
        throws IOException {
      Order order = Order.parse(line);
      if (mapping == Mapping.SCRIBBLES) {
        out.collect(set(key, order), hasValues ? value.set(quirk, order, 1) : NullWritable.get());
        set(key, Order.parse("scribble scribble 0"));
        value.set(quirk, "scribble", 99);
      } else if (mapping != Mapping.REMEMBERS || SEEN.add(line.toString())) {
        for (int i = mapping == Mapping.WRITES_TWICE ? 2 : 1; i > 0; i--) {
          out.collect(
              set(keying.newKey(), order),
              hasValues ? new Tally().set(quirk, order, 1) : NullWritable.get());
        }
      }
    }

    @Override
    public void close() {}
  }

  /** The counts of a call's rows, in the order in which the rows first came. */
  private static void count(Tally value, Map<String, Long> counts) {
    counts.merge(value.row, value.count, Long::sum);
  }

  static final class Combine extends Reducer<Writable, Tally, Writable, Tally>
      implements org.apache.hadoop.mapred.Reducer<Writable, Tally, Writable, Tally> {
    private Keying keying;
    private Combining combining;
    private Tally.Quirk quirk;

    @Override
    public void configure(JobConf job) {
      keying = habit(job, Keying.class);
      combining = habit(job, Combining.class);
      quirk = habit(job, Tally.Quirk.class);
    }

    @Override
    protected void reduce(Writable key, Iterable<Tally> values, Context context)
        throws IOException {
      reduce(key, values.iterator(), into(context), Reporter.NULL);
    }

    @Override
    public void reduce(
        Writable key, Iterator<Tally> values, OutputCollector<Writable, Tally> out, Reporter unused)
        throws IOException {
      Map<String, Long> counts = new LinkedHashMap<>();
      values.forEachRemaining(value -> count(value, counts));
      List<String> rows = new ArrayList<>(counts.keySet());
      if (combining == Combining.BACKWARDS) {
        Collections.reverse(rows);
      }
      for (String row : rows) {
        out.collect(
            set(keying.newKey(), Order.parse(row)), new Tally().set(quirk, row, counts.get(row)));
      }
    }

    @Override
    public void close() {}
  }

  /** Writes a line for each call, with each row as often as it was counted. */
  static final class Expand extends Reducer<Writable, Tally, String, NullWritable>
      implements org.apache.hadoop.mapred.Reducer<Writable, Tally, String, NullWritable> {
    private Keying keying;
    private Reducing reducing;
    private boolean keyFollowsValues;

    @Override
    public void configure(JobConf job) {
      keying = habit(job, Keying.class);
      reducing = habit(job, Reducing.class);
      keyFollowsValues = job.getUseNewReducer();
    }

    @Override
    protected void reduce(Writable key, Iterable<Tally> values, Context context)
        throws IOException {
      reduce(key, values.iterator(), into(context), Reporter.NULL);
    }

    @Override
    public void reduce(
        Writable key,
        Iterator<Tally> values,
        OutputCollector<String, NullWritable> out,
        Reporter unused)
        throws IOException {
      List<String> rows = new ArrayList<>();
      do {
        Tally value = values.next();
        boolean agrees =
            !keyFollowsValues || key.equals(set(keying.newKey(), Order.parse(value.row)));
        rows.addAll(
            Collections.nCopies((int) value.count, agrees ? value.row : "not " + value.row));
        if (reducing == Reducing.SETS_THE_KEY) {
          // The old API finds the end of a group by this object, so it must stay in its group.
          set(key, new Order(Order.parse(value.row).orderId(), "set", null));
        }
      } while ((reducing != Reducing.FIRST_ROW || keying == Keying.TEXT) && values.hasNext());
      if (keying == Keying.TEXT) {
        rows.sort(Comparator.comparing(Order::parse, Orders.DECLARED));
      }
      out.collect(
          reducing == Reducing.FIRST_ROW ? rows.get(0) : Orders.line(rows), NullWritable.get());
    }

    @Override
    public void close() {}
  }

  /** Writes a line for each row of a key with aggregates. */
  static final class PrintTotals extends Reducer<OrderTotalWritable, Object, String, NullWritable>
      implements org.apache.hadoop.mapred.Reducer<
          OrderTotalWritable, Object, String, NullWritable> {
    @Override
    public void configure(JobConf job) {}

    @Override
    protected void reduce(OrderTotalWritable key, Iterable<Object> values, Context context)
        throws IOException {
      reduce(key, values.iterator(), into(context), Reporter.NULL);
    }

    @Override
    public void reduce(
        OrderTotalWritable key,
        Iterator<Object> values,
        OutputCollector<String, NullWritable> out,
        Reporter unused)
        throws IOException {
      while (values.hasNext()) {
        values.next();
        out.collect(key.get().toString(), NullWritable.get());
        key.set(OrderTotal.of(new Order(key.getOrderId(), "set", BigDecimal.ONE)));
      }
    }

    @Override
    public void close() {}
  }
}
