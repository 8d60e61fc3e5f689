package dev.keysmith.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;

/** HDFS, YARN and a history server, with one node. */
final class MiniCluster implements AutoCloseable {
  /** For JVMs too short-lived to gain from the optimizing compiler. */
  static final String JAVA_OPTIONS = "-Xmx400m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  private final MiniDFSCluster hdfs;
  private final MiniMRYarnCluster yarn = new MiniMRYarnCluster("keysmith", 1);
  private final Path settings;

  MiniCluster(Path scratch) throws IOException {
    for (NetworkInterface network : NetworkInterface.networkInterfaces().toList()) {
      assertThat(network.isLoopback() || !network.isUp())
          .withFailMessage(
              "The cluster would listen on %s. Start this test with loopback/bin/java.", network)
          .isTrue();
    }
    Configuration conf = new Configuration();
    conf.set("hadoop.tmp.dir", scratch.resolve("hadoop").toString());
    hdfs = new MiniDFSCluster.Builder(conf, scratch.resolve("hdfs").toFile()).build();

    for (String daemon : new String[] {"resourcemanager", "nodemanager", "timeline-service"}) {
      conf.set("yarn." + daemon + ".hostname", "localhost");
    }
    conf.setBoolean("yarn.nodemanager.disk-health-checker.enable", false);
    conf.setInt("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", 100);
    conf.setInt("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", 100);
    conf.setInt("yarn.app.mapreduce.am.resource.mb", 1024);
    conf.set("yarn.app.mapreduce.am.command-opts", JAVA_OPTIONS);
    for (String task : new String[] {"map", "reduce"}) {
      conf.set("mapreduce." + task + ".java.opts", JAVA_OPTIONS);
      conf.setBoolean("mapreduce." + task + ".speculative", false);
    }
    // A map that dies would otherwise push waiting reducers out, and renumber their attempts.
    conf.setFloat("mapreduce.job.reduce.slowstart.completedmaps", 1);
    yarn.init(conf);
    yarn.start();

    settings = scratch.resolve("cluster.xml");
    try (OutputStream out = Files.newOutputStream(settings)) {
      yarn.getConfig().writeXml(out);
    }
  }

  /** The generic option that points a client at this cluster. */
  List<String> clientOptions() {
    return List.of("-conf", settings.toString());
  }

  /** The same for a client in this JVM. */
  Configuration clientSettings() {
    return new Configuration(yarn.getConfig());
  }

  FileSystem files() throws IOException {
    return hdfs.getFileSystem();
  }

  Counters countersOfLastJob() throws IOException, InterruptedException {
    Cluster client = new Cluster(yarn.getConfig());
    try {
      JobStatus last =
          Arrays.stream(client.getAllJobStatuses())
              .max(Comparator.comparing(JobStatus::getJobID))
              .orElseThrow();
      return client.getJob(last.getJobID()).getCounters();
    } finally {
      client.close();
    }
  }

  @Override
  public void close() {
    yarn.stop();
    hdfs.close();
  }
}
