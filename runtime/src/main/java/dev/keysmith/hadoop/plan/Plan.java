package dev.keysmith.hadoop.plan;

import dev.keysmith.io.KeyType;
import dev.keysmith.io.RecordComparator;
import dev.keysmith.io.ShuffleSettings;
import dev.keysmith.layout.Layout;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * What a job's driver asked of Keysmith, stored in one property of its configuration. It also lists
 * each of Hadoop's settings that Keysmith replaced, so that they can be put back: for good, when
 * the configuration is used for another key, or in a task, which then runs the plug-in that the job
 * had.
 */
public final class Plan {
  /** Set this property to false, at any time before the job starts, to keep Hadoop's own sort. */
  public static final String SORTER_ENABLED = "keysmith.sorter.enabled";

  public static final String COLLECTOR = "mapreduce.job.map.output.collector.class";
  public static final String SHUFFLE = "mapreduce.job.reduce.shuffle.consumer.plugin.class";
  public static final String COMBINER_GROUPING = "mapreduce.job.combiner.group.comparator.class";

  private static final String PROPERTY = "keysmith.plan";

  /** Only in a task's own configuration: Keysmith's plug-in runs in this task. */
  private static final String APPLIED = "keysmith.plan.applied";

  // The names of the entries.
  private static final String KEY = "key";
  private static final String MAPPER = "mapper";
  private static final String TOP = "top";
  private static final String TIES = "ties";
  private static final String COMBINE_BY_GROUP = "combineByGroup";
  private static final String RANGES = "ranges";

  // Before the name of a replaced setting: Keysmith's value, and the user's or the cluster's.
  private static final String OURS = "ours.";
  private static final String THEIRS = "theirs.";

  private final Configuration conf;
  private final Map<String, String> entries = new TreeMap<>();

  private Plan(Configuration conf) {
    this.conf = conf;
    for (String entry : conf.get(PROPERTY, "").split("&", -1)) {
      int equals = entry.indexOf('=');
      if (equals > 0) {
        entries.put(entry.substring(0, equals), decode(entry.substring(equals + 1)));
      }
    }
  }

  /** Undoes any earlier plan, and starts one for this key. */
  public static Plan begin(Configuration conf, Class<?> keyClass) {
    Plan plan = new Plan(conf);
    plan.undo();
    plan.put(KEY, keyClass.getName());
    return plan;
  }

  /** The job's plan, to add to. One that was made for another job is undone first. */
  public static Plan resume(Configuration conf) {
    Plan plan = new Plan(conf);
    if (plan.isOfAnotherJob()) {
      plan.undo();
    }
    return plan;
  }

  /** The job's plan. It is empty if there is none, or only one that was made for another job. */
  public static Plan of(Configuration conf) {
    Plan plan = new Plan(conf);
    if (plan.isOfAnotherJob()) {
      plan.entries.clear();
    }
    return plan;
  }

  /**
   * For Keysmith's plug-ins: checks the job against its plan, and returns that. The task's
   * configuration then names the plug-ins and the grouping comparator that are to do the work.
   */
  public static Plan applyIn(Configuration task) {
    Plan plan = new Plan(task);
    task.setBoolean(APPLIED, true);
    if (plan.isOfAnotherJob()) {
      plan.undoAllButPlugIns();
    } else {
      JobChecks.checkAll(plan, task);
    }
    if (new ShuffleSettings(task).groupComparator() == GroupingTripwire.class) {
      task.setClass(
          ShuffleSettings.GROUP_COMPARATOR, plan.order().key.groupComparator(), Object.class);
    }
    plan.putBack(COLLECTOR);
    plan.putBack(SHUFFLE);
    return plan;
  }

  /** Whether {@link #applyIn} has been called in this task. */
  public static boolean isAppliedIn(Configuration task) {
    return task.getBoolean(APPLIED, false);
  }

  /** Takes the plan out of a configuration, with all that it replaced. */
  public static void erase(Configuration conf) {
    new Plan(conf).undo();
  }

  /** Whether the sorter's switch is on. */
  public static boolean isSorterEnabled(Configuration conf) {
    return conf.getBoolean(SORTER_ENABLED, true);
  }

  private boolean isOfAnotherJob() {
    ShuffleSettings job = new ShuffleSettings(conf);
    // An engine may move this setting to a name of its own, so only another class counts, not none.
    String key = job.mapOutputKey();
    boolean otherKey = hasKey() && key != null && !required(KEY).equals(key);
    // A map-only job has no cause to set a key class, so only its mapper shows that it is another.
    return otherKey || (job.reducers() == 0 && hasOtherMapper());
  }

  /** Whether the job had a mapper when its last stage was added, and now has another. */
  boolean hasOtherMapper() {
    return entries.containsKey(MAPPER)
        && !required(MAPPER).equals(new ShuffleSettings(conf).mapper());
  }

  private void undo() {
    undoAllButPlugIns();
    putBack(COLLECTOR);
    putBack(SHUFFLE);
    entries.clear();
    conf.unset(APPLIED);
  }

  private void undoAllButPlugIns() {
    putBack(ShuffleSettings.GROUP_COMPARATOR);
    putBack(COMBINER_GROUPING);
    putBack(ShuffleSettings.AGGREGATED_KEY);
    putBack(ShuffleSettings.NEW_PARTITIONER);
    putBack(ShuffleSettings.OLD_PARTITIONER);
    // The user may have named a generated comparator too, and it cannot serve another key.
    String key = new ShuffleSettings(conf).mapOutputKey();
    for (String property :
        new String[] {
          ShuffleSettings.SORT_COMPARATOR, ShuffleSettings.GROUP_COMPARATOR, COMBINER_GROUPING
        }) {
      if (RecordComparator.isOfAnotherKey(conf.getClass(property, null), key)) {
        conf.unset(property);
      }
    }
    entries.keySet().removeIf(name -> !name.endsWith(COLLECTOR) && !name.endsWith(SHUFFLE));
    conf.unset(PROPERTY);
  }

  /** Whether {@code configure} was called for this job. */
  public boolean hasKey() {
    return entries.containsKey(KEY);
  }

  /** The class that {@code configure} was given. */
  public Class<?> keyClass() {
    String name = required(KEY);
    try {
      return conf.getClassByName(name);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("The job's key, " + name + ", is not on the class path.", e);
    }
  }

  /** How that key's bean is stored. */
  public Layout<?> layout() {
    return KeyType.of(keyClass()).layout();
  }

  /** How the job sorts and groups that key now. */
  public KeyOrder order() {
    return new KeyOrder(keyClass(), conf);
  }

  /** Whether only the top rows of each group reach the reducer. */
  public boolean hasTop() {
    return entries.containsKey(TOP);
  }

  /** Which rows those are. */
  public Top top() {
    return new Top(Integer.parseInt(required(TOP)), Boolean.parseBoolean(required(TIES)));
  }

  /** Adds a top, in place of any earlier one. */
  public void setTop(Top top) {
    put(TIES, Boolean.toString(top.withTies));
    addStage(TOP, Integer.toString(top.rows));
  }

  /** Whether each group is merged into one row. In a map-only job, there are no groups. */
  public boolean hasAggregates() {
    return entries.containsKey(OURS + ShuffleSettings.AGGREGATED_KEY)
        && new ShuffleSettings(conf).reducers() > 0;
  }

  /** Notes that the key has aggregates, also where the guard, which knows no plan, can see it. */
  public void setAggregates() {
    replace(ShuffleSettings.AGGREGATED_KEY, required(KEY), null);
    SerializationTripwire.install(conf);
  }

  /** Whether a combiner sees whole groups. */
  public boolean combinesByGroup() {
    return entries.containsKey(COMBINE_BY_GROUP);
  }

  /** Notes that a combiner sees whole groups. */
  public void setCombinesByGroup() {
    addStage(COMBINE_BY_GROUP, "true");
  }

  /** Whether each reducer gets a range of the keys. */
  public boolean hasRanges() {
    return entries.containsKey(RANGES);
  }

  /** How to find those ranges. */
  public RangeTicket ranges() {
    return RangeTicket.parse(required(RANGES));
  }

  /** Adds ranges, in place of any earlier ones. */
  public void setRanges(RangeTicket ranges) {
    addStage(RANGES, ranges.toString());
  }

  private void addStage(String name, String value) {
    String mapper = new ShuffleSettings(conf).mapper();
    if (mapper != null) {
      put(MAPPER, mapper);
    }
    put(name, value);
    SerializationTripwire.install(conf);
  }

  /**
   * Gives one of Hadoop's settings a value of Keysmith's.
   *
   * @param theirs what to put back, or null for Hadoop's default
   */
  public void replace(String property, String ours, @Nullable String theirs) {
    entries.remove(THEIRS + property);
    if (theirs != null) {
      put(THEIRS + property, theirs);
    }
    put(OURS + property, ours);
    conf.set(property, ours);
  }

  /** Whether a setting has the value that {@link #replace} gave it. */
  public boolean isInPlace(String property) {
    String ours = entries.get(OURS + property);
    return ours != null && ours.equals(conf.getRaw(property));
  }

  /** Whether Keysmith's value has replaced one that the user or the cluster chose. */
  public boolean displaces(String property) {
    return entries.containsKey(THEIRS + property);
  }

  private void putBack(String property) {
    if (isInPlace(property) && displaces(property)) {
      conf.set(property, required(THEIRS + property));
    } else if (isInPlace(property)) {
      conf.unset(property);
    }
  }

  private String required(String name) {
    return Objects.requireNonNull(entries.get(name), name);
  }

  private void put(String name, String value) {
    entries.put(name, value);
    conf.set(
        PROPERTY,
        entries.entrySet().stream()
            .map(entry -> entry.getKey() + "=" + encode(entry.getValue()))
            .collect(Collectors.joining("&")));
  }

  /** Also keeps Hadoop from expanding a variable in the value. */
  private static String encode(String value) {
    try {
      return URLEncoder.encode(value, "UTF-8");
    } catch (UnsupportedEncodingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String decode(String value) {
    try {
      return URLDecoder.decode(value, "UTF-8");
    } catch (UnsupportedEncodingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
