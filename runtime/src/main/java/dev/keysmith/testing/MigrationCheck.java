package dev.keysmith.testing;

import dev.keysmith.io.BeanWritable;
import dev.keysmith.io.KeyType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/**
 * Holds a generated key against the hand-written one that it replaces, over sample rows. The two
 * jobs only name the keys, comparators and partitioners: they are not run, and need no paths.
 *
 * <pre>{@code
 * MigrationCheck check = MigrationCheck.of(oldJob, newJob);
 * for (Bigram bigram : sample) {
 *   check.add(bigram, new BigramWritable(bigram), ONE);
 * }
 * check.verify();
 * }</pre>
 */
public final class MigrationCheck {
  private final JobSettings oldJob;
  private final JobSettings newJob;
  private final Class<?> beanType;
  private final List<SampleRow> rows = new ArrayList<>();
  private final Set<Integer> derivedProperties = new HashSet<>();
  private final Set<String> ignoredFields = new HashSet<>();
  private final FieldCheck fields;
  private @Nullable Function<Object, ?> chosenBy;

  /** The first fault that a row showed by itself, while its objects were at hand. */
  private @Nullable String rowFault;

  private MigrationCheck(JobConf oldConf, boolean oldIsJob, JobConf newConf, boolean newIsJob) {
    if (oldConf.getNumReduceTasks() != newConf.getNumReduceTasks()) {
      throw new IllegalArgumentException(
          String.format(
              "The old job has %d reducers and the new one %d. Give them the same number.",
              oldConf.getNumReduceTasks(), newConf.getNumReduceTasks()));
    }
    beanType = KeyType.of(newConf.getMapOutputKeyClass()).layout().type();
    oldJob = new JobSettings("The old job", oldConf, usesNewApi(oldConf, oldIsJob));
    newJob = new JobSettings("The new job", newConf, usesNewApi(newConf, newIsJob));
    fields = new FieldCheck(oldJob);
  }

  /**
   * Starts a check of two jobs, as their drivers have set them up.
   *
   * @throws IllegalArgumentException if the new job's map output key is not generated, or the jobs
   *     have no reducers or different numbers of them
   */
  public static MigrationCheck of(Job oldJob, Job newJob) {
    return new MigrationCheck(
        (JobConf) oldJob.getConfiguration(), true, (JobConf) newJob.getConfiguration(), true);
  }

  /** The same, for the old {@code mapred} API. */
  public static MigrationCheck of(JobConf oldJob, JobConf newJob) {
    return new MigrationCheck(oldJob, false, newJob, false);
  }

  /** The same, for a port that also leaves the old {@code mapred} API. */
  public static MigrationCheck of(JobConf oldJob, Job newJob) {
    return new MigrationCheck(oldJob, false, (JobConf) newJob.getConfiguration(), true);
  }

  /** Adds a row, with its key as each job's mapper writes it. The objects may then be reused. */
  public MigrationCheck add(Object oldKey, BeanWritable<?> newKey, Object value) {
    return add(oldKey, newKey, value, value);
  }

  /** Adds a row whose value has been ported too. */
  public MigrationCheck add(
      Object oldKey, BeanWritable<?> newKey, Object oldValue, Object newValue) {
    SampleRow row =
        new SampleRow(
            rows.size() + 1,
            oldJob.shuffle(oldKey, oldValue),
            newJob.shuffle(newKey, newValue),
            newKey.toString(),
            newKey.get().getClass());
    rows.add(row);
    if (row.beanClass == oldJob.keyClass) {
      fields.add(row, newKey.get());
    }
    if (rowFault == null) {
      rowFault = new RowCheck(oldJob, newJob, row).findFault(newKey, newValue);
    }
    return this;
  }

  /**
   * Says what the old job chooses a reducer by, so that keys whose hashes merely collide may part.
   *
   * @param chosenBy from an old key to something with {@code equals}, such as a list of fields
   * @param <K> the old key
   */
  @SuppressWarnings("unchecked") // A function of another class fails on the first row.
  public <K> MigrationCheck reducersChosenBy(Function<K, ?> chosenBy) {
    this.chosenBy = (Function<Object, ?>) chosenBy;
    return this;
  }

  /**
   * Says that a property is constant or follows from the others, so the sample cannot vary it
   * alone.
   *
   * @param position its place in the new key's declaration, from 1
   */
  public MigrationCheck derivedProperty(int position) {
    derivedProperties.add(position);
    return this;
  }

  /**
   * Says that nothing reads a field of the old key after the shuffle, so that {@code get} may leave
   * it otherwise than {@code readFields} did. That suits a buffer or a cache.
   */
  public MigrationCheck ignoreField(String name) {
    ignoredFields.add(name);
    return this;
  }

  /**
   * Checks that the new job sorts, groups and partitions the rows as the old one did.
   *
   * @return how many rows the new order puts after a different key that the old order tied them
   *     with. Above 0, the old output depended on how Hadoop happened to break ties, and may differ
   *     in that respect.
   * @throws AssertionError naming the first rows that are treated differently, or what the sample
   *     lacks
   */
  public int verify() {
    List<SampleRow> sorted = new ArrayList<>(rows);
    sorted.sort(Comparator.comparing(row -> row.inNewJob.bytes, newJob.sorting));

    OrderCheck order = new OrderCheck(oldJob, newJob, sorted);
    order.requireSameOrder();
    order.requireEqualKeysToShareAGroup();
    PartitionCheck partitions = new PartitionCheck(oldJob.partitioning, sorted);
    order.requireSameGroups().forEach(partitions::requireSameShares);
    order.requireSameCombinerCalls();
    partitions.requireSameMeaningOfParts();
    partitions.requireSameCompany(chosenBy == null ? null : ofOldKey(chosenBy));
    if (rowFault != null) {
      throw new AssertionError(rowFault);
    }
    fields.requireSameValues(ignoredFields);
    SampleCheck.requireTelling(sorted, beanType, derivedProperties);
    return order.countOpenTies();
  }

  /** Decides as {@code Job.submit} and {@code JobClient} do. */
  private static boolean usesNewApi(JobConf conf, boolean isJob) {
    return conf.getBoolean(
        "mapred.mapper.new-api", isJob && conf.get("mapred.mapper.class") == null);
  }

  private Function<SampleRow, Object> ofOldKey(Function<Object, ?> function) {
    return row -> {
      Object result = function.apply(oldJob.readKey(row.inOldJob));
      if (!RowCheck.sameInSets(result, function.apply(oldJob.readKey(row.inOldJob)))) {
        throw new IllegalArgumentException(
            "reducersChosenBy gave unequal results for one key. Return something with equals and"
                + " hashCode, such as a String or a List, and no array.");
      }
      return Optional.ofNullable(result);
    };
  }
}
