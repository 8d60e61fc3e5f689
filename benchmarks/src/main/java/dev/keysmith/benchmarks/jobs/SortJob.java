package dev.keysmith.benchmarks.jobs;

import dev.keysmith.benchmarks.peers.Peer;
import dev.keysmith.benchmarks.race.LocalRun;
import dev.keysmith.benchmarks.race.Tez;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Sets one peer's secondary sort up, and runs it. */
final class SortJob {
  private SortJob() {}

  static void run(Scenario scenario, SortPeer peer, LocalRun run) throws Exception {
    Job job = run.newJob();
    addSettings(job.getConfiguration(), scenario, peer);
    if (peer.beans != null) {
      shuffleBeans(job, scenario, peer.beans);
    } else if (peer.isInputAlone()) {
      job.setMapperClass(ParseOnlyMapper.class);
      LocalRun.keepInputAlone(job);
    } else {
      CopyingExpert.configure(job);
    }
    if (peer.runsOnTez()) {
      Tez.complete(job);
    } else {
      LocalRun.complete(job);
    }
  }

  private static void addSettings(Configuration conf, Scenario scenario, SortPeer peer) {
    conf.set(TaskSetup.SCENARIO, scenario.toString());
    if (peer == SortPeer.SORTER_OFF) {
      conf.setBoolean("keysmith.sorter.enabled", false);
    }
    if (scenario.tuned()) {
      conf.setInt(MRJobConfig.IO_SORT_MB, 400);
      conf.setFloat(MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT, 1);
    }
    if (scenario.compressed()) {
      conf.setBoolean(MRJobConfig.MAP_OUTPUT_COMPRESS, true);
      conf.set(MRJobConfig.MAP_OUTPUT_COMPRESS_CODEC, SnappyCodec.class.getName());
    }
  }

  private static void shuffleBeans(Job job, Scenario scenario, Peer peer) throws IOException {
    Values values = scenario.values();
    job.getConfiguration().setEnum(TaskSetup.PEER, peer);
    job.setMapperClass(ParseMapper.class);
    job.setReducerClass(values == Values.DECODED ? DecodingReducer.class : TopTwoReducer.class);
    if (values == Values.COMBINED) {
      job.setCombinerClass(SumCombiner.class);
    }
    Shape bean = values.bean();
    if (bean != null) {
      peer.binding().configureValue(job, bean);
    } else {
      job.setMapOutputValueClass(values.areLongs() ? LongWritable.class : NullWritable.class);
    }
    peer.binding().configureKey(job, scenario.key());
  }
}
