package dev.keysmith.hadoop.plan;

import dev.keysmith.io.RecordComparator;
import dev.keysmith.io.ShuffleSettings;
import dev.keysmith.layout.Layout;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.serializer.JavaSerialization;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.WritableSerialization;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a job that does not fit its plan. A driver may change anything after a call, so the rules
 * are applied at the call, at submission, and again in each task.
 */
public final class JobChecks {
  private static final String TOTAL_ORDER = "totalOrder()";

  // What a job can do in place of a stage.
  private static final String WITHOUT_TOP = "leave the call out and count rows in the reducer";
  private static final String WITHOUT_AGGREGATES =
      "remove those annotations and add the rows up in the reducer";

  private JobChecks() {}

  static void checkAll(Plan plan, Configuration conf) {
    if (plan.hasTop()) {
      checkTop(plan.top(), plan, conf);
      require(
          !plan.hasOtherMapper(),
          "The mapper was changed after %s, so this may be another job with a copy of that configuration. Call Keysmith.configure anew, and chain %1$s to it if this job needs a top too.",
          plan.top());
    }
    if (plan.hasAggregates()) {
      checkAggregates(plan, conf);
    }
    if (plan.hasKey()) {
      require(
          !(serializationOf(conf, plan.keyClass()) instanceof JavaSerialization)
              || !(plan.order().sorting instanceof RecordComparator),
          "io.serializations lists JavaSerialization first, so it would write the key, and the generated comparators cannot read that. List WritableSerialization before it.");
    }
    if (plan.hasRanges()) {
      checkRanges(plan, conf);
    }
    if (needsShufflePlugIn(plan, conf) && !plan.isInPlace(Plan.SHUFFLE)) {
      throw shufflePlugInMissing(plan, conf);
    }
  }

  /** Refuses a job that cannot have this top. The plan need not have it yet. */
  public static void checkTop(Top top, Plan plan, Configuration conf) {
    ShuffleSettings job = new ShuffleSettings(conf);
    requireReducers(top.toString(), job);
    KeyOrder order = plan.order();
    Layout<?> layout = order.key.layout();
    String bean = layout.type().getSimpleName();
    top.requireFits(layout);
    require(
        order.isDeclared(),
        "%s ranks rows as %s declares, but this job sorts and groups with %s. Declare that order with annotations, or leave the call out and count rows in the reducer.",
        top,
        bean,
        order);
    require(
        !job.hasCombiner(),
        "%s cannot have a combiner: merging rows would change which are first, depending on when Hadoop spills. To rank totals, add them up in an earlier job. To rank the mapper's own rows, remove the combiner.",
        top);
    require(
        serializesAsWritable(conf, plan.keyClass()),
        "%s reads the bytes of keys, but io.serializations does not write this job's key as a Writable. List WritableSerialization before the others.",
        top);
    if (conf.getFinalParameters().contains(Plan.SHUFFLE) && !plan.isInPlace(Plan.SHUFFLE)) {
      throw finalShufflePlugIn(top.toString(), WITHOUT_TOP);
    }
  }

  private static void checkAggregates(Plan plan, Configuration conf) {
    ShuffleSettings job = new ShuffleSettings(conf);
    String stage = aggregatesOf(plan);
    require(
        NullWritable.class.getName().equals(job.mapOutputValue()),
        "%s merges rows, so it cannot keep their values, which are %s. Use NullWritable, and move what they hold into the bean; or remove the annotations.",
        stage,
        String.valueOf(job.mapOutputValue()));
    require(
        !job.hasCombiner(),
        "%s cannot have a combiner: Keysmith merges the rows itself. Remove the combiner.",
        stage);
    KeyOrder order = plan.order();
    require(
        order.isDeclared(),
        "%s merges the groups that the bean declares, but this job sorts and groups with %s. Declare that order with @GroupBy and @SortDesc, or %s.",
        stage,
        order,
        WITHOUT_AGGREGATES);
    require(
        serializesAsWritable(conf, plan.keyClass())
            && serializesAsWritable(conf, NullWritable.class),
        "%s reads the bytes of rows, but io.serializations does not write this job's as Writables. List WritableSerialization before the others.",
        stage);
  }

  private static String aggregatesOf(Plan plan) {
    return "Aggregating " + plan.layout().type().getSimpleName() + " (@Sum, @Min, @Max)";
  }

  private static void checkRanges(Plan plan, Configuration conf) {
    ShuffleSettings job = new ShuffleSettings(conf);
    RangeTicket ranges = plan.ranges();
    requireReducers(TOTAL_ORDER, job);
    require(
        job.reducers() == ranges.reducers,
        "The number of reducers was changed from %d to %d after totalOrder(), which relies on it. Set it before that call.",
        ranges.reducers,
        job.reducers());
    String partitioner = job.partitionerProperty();
    require(
        plan.isInPlace(partitioner),
        "The partitioner was changed to %s after totalOrder(), which chooses the reducers itself. Leave one of them out.",
        conf.get(partitioner, "Hadoop's default"));
    KeyOrder order = plan.order();
    require(
        order.toString().equals(ranges.order),
        "totalOrder() made its ranges for %s, but the job now has %s. Set the comparators before that call.",
        ranges.order,
        order);
  }

  /** Refuses a map-only job. */
  public static void requireReducers(String call, ShuffleSettings job) {
    require(
        job.reducers() > 0,
        "%s needs reducers: a map-only job neither sorts nor groups. If this job only has a copy of another job's configuration, set another map output key class, or call Keysmith.configure anew.",
        call);
  }

  /** Whether the key's bytes in the shuffle are its record. */
  public static boolean serializesAsWritable(Configuration conf, Class<?> keyClass) {
    Serialization<?> serialization = serializationOf(conf, keyClass);
    return serialization != null && serialization.getClass() == WritableSerialization.class;
  }

  private static @Nullable Serialization<?> serializationOf(Configuration conf, Class<?> type) {
    return new SerializationFactory(conf).getSerialization(type);
  }

  /** Whether the answer could be wrong without the reduce side's stages. */
  static boolean needsShufflePlugIn(Plan plan, Configuration conf) {
    return plan.hasTop()
        || plan.hasAggregates()
        || (plan.combinesByGroup() && new ShuffleSettings(conf).hasCombiner());
  }

  /** Says why a plan that needs the shuffle plug-in does not get it. */
  static IllegalStateException shufflePlugInMissing(Plan plan, Configuration conf) {
    String call = "combineByGroup()";
    String instead = "leave the call out and combine equal keys only";
    if (plan.hasTop()) {
      call = plan.top().toString();
      instead = WITHOUT_TOP;
    } else if (plan.hasAggregates()) {
      call = aggregatesOf(plan);
      instead = WITHOUT_AGGREGATES;
    }
    if (plan.isInPlace(Plan.SHUFFLE)) {
      return new IllegalStateException(
          String.format(
              "%s needs Keysmith's shuffle plug-in, and this engine (mapreduce.framework.name=%s) did not run it. Run the job on Hadoop's own MapReduce, or %s.",
              call, conf.get("mapreduce.framework.name"), instead));
    }
    if (conf.getFinalParameters().contains(Plan.SHUFFLE)) {
      return finalShufflePlugIn(call, instead);
    }
    return new IllegalStateException(
        String.format(
            "%s needs Keysmith's shuffle plug-in, but %s was changed to %s after that was set up. Set it before Keysmith.configure, and both run. If you did not change it, the engine or the cluster did: then %s.",
            call, Plan.SHUFFLE, conf.get(Plan.SHUFFLE, "Hadoop's default"), instead));
  }

  private static IllegalStateException finalShufflePlugIn(String call, String instead) {
    return new IllegalStateException(
        String.format(
            "%s needs Keysmith's shuffle plug-in, but the cluster sets %s as final, so no job can set it. Ask for that to be changed, or %s.",
            call, Plan.SHUFFLE, instead));
  }

  @SuppressWarnings("AnnotateFormatMethod") // That annotation would be a dependency.
  private static void require(boolean fits, String message, Object... arguments) {
    if (!fits) {
      throw new IllegalStateException(String.format(message, arguments));
    }
  }
}
