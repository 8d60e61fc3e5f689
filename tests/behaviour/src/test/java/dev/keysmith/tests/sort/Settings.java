package dev.keysmith.tests.sort;

import static dev.keysmith.tests.sort.Workload.pick;

import dev.keysmith.hadoop.Keysmith;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Job configurations for these tests. */
final class Settings {
  private static final JobConf DEFAULTS = new JobConf();

  static {
    // Reads Hadoop's XML files once, not for each copy.
    DEFAULTS.size();
  }

  private Settings() {}

  /** A job with the sorter on, a 1 MiB buffer, and all its files in one folder. */
  static JobConf job(Path folder, Map<String, String> settings) {
    JobConf job = new JobConf(DEFAULTS);
    job.set("hadoop.tmp.dir", folder.toString());
    job.set("mapreduce.jobtracker.staging.root.dir", folder.resolve("staging").toString());
    job.setInt("mapreduce.client.completion.pollinterval", 5);
    job.setInt(MRJobConfig.IO_SORT_MB, 1);
    Keysmith.configure(job, RowWritable.class, BytesWritable.class);
    WatchedDisk.install(job);
    settings.forEach(job::set);
    return job;
  }

  /** Seeds from 0, or from -Dsorter.seed; -Dsorter.jobs=N raises their number. */
  static LongStream seeds(int usual) {
    long first = Long.getLong("sorter.seed", 0);
    return LongStream.range(first, first + Integer.getInteger("sorter.jobs", usual));
  }

  static Map<String, String> random(Random random) {
    Map<String, String> settings = new TreeMap<>();
    settings.put(MRJobConfig.IO_SORT_MB, pick(random, "1", "1", "1", "3", "16"));
    settings.put(MRJobConfig.MAP_SORT_SPILL_PERCENT, pick(random, "0.1", "0.5", "0.8", "1.0"));
    settings.put(MRJobConfig.IO_SORT_FACTOR, pick(random, "2", "3", "10", "100"));
    settings.put(MRJobConfig.INDEX_CACHE_MEMORY_LIMIT, pick(random, "0", "100", "1048576"));
    settings.put(MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, "" + (random.nextInt(4) == 0));
    settings.put(MRJobConfig.MAP_OUTPUT_COMPRESS, "" + (random.nextInt(3) == 0));
    settings.put(
        MRJobConfig.MAP_OUTPUT_COMPRESS_CODEC,
        "org.apache.hadoop.io.compress." + pick(random, "Default", "Gzip", "Snappy") + "Codec");
    settings.put("zlib.compress.level", "BEST_SPEED");
    if (random.nextInt(3) == 0) {
      settings.put(
          pick(random, true, true, false) ? MRJobConfig.COMBINE_CLASS_ATTR : Combiners.OLD_API,
          Combiners.Xor.class.getName());
    }
    return settings;
  }

  static boolean combines(Map<String, String> settings) {
    return settings.containsValue(Combiners.Xor.class.getName());
  }
}
