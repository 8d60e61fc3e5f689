package dev.keysmith.hadoop.plan;

import dev.keysmith.io.ShuffleSettings;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.io.serializer.WritableSerialization;
import org.apache.hadoop.mapreduce.InputSplit;

/**
 * Checks a plan where no plug-in runs: in a map-only job, and on an engine that skips plug-ins. It
 * serializes nothing. It stands first in {@code io.serializations}, because every engine asks that
 * list about the job's splits as it starts, and about the key before a reducer reads one.
 */
public final class SerializationTripwire extends Configured implements Serialization<Object> {
  /** Hadoop makes one whenever it looks for a serializer. */
  public SerializationTripwire() {}

  static void install(Configuration conf) {
    String property = CommonConfigurationKeysPublic.IO_SERIALIZATIONS_KEY;
    List<String> listed = new ArrayList<>(conf.getTrimmedStringCollection(property));
    if (listed.isEmpty()) {
      listed.add(WritableSerialization.class.getName());
    }
    listed.remove(SerializationTripwire.class.getName());
    listed.add(0, SerializationTripwire.class.getName());
    conf.set(property, String.join(",", listed));
  }

  @Override
  public boolean accept(Class<?> type) {
    Configuration conf = getConf();
    if (Plan.isAppliedIn(conf)) {
      return false;
    }
    if (InputSplit.class.isAssignableFrom(type)
        || org.apache.hadoop.mapred.InputSplit.class.isAssignableFrom(type)) {
      JobChecks.checkAll(Plan.of(conf), conf);
    } else if (Writable.class.isAssignableFrom(type) && new ShuffleSettings(conf).isReduceTask()) {
      Plan plan = Plan.of(conf);
      if (JobChecks.needsShufflePlugIn(plan, conf) && type == plan.keyClass()) {
        throw JobChecks.shufflePlugInMissing(plan, conf);
      }
    }
    return false;
  }

  @Override
  public Serializer<Object> getSerializer(Class<Object> type) {
    throw new UnsupportedOperationException("It accepts no class");
  }

  @Override
  public Deserializer<Object> getDeserializer(Class<Object> type) {
    throw new UnsupportedOperationException("It accepts no class");
  }
}
