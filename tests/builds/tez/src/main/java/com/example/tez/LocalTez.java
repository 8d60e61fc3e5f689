package com.example.tez;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobPriority;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;
import org.apache.hadoop.security.Credentials;
import org.apache.tez.client.TezClient;
import org.apache.tez.common.MRFrameworkConfigs;
import org.apache.tez.dag.api.DAG;
import org.apache.tez.dag.api.TezConfiguration;
import org.apache.tez.dag.api.TezException;
import org.apache.tez.dag.api.client.DAGStatus;
import org.apache.tez.mapreduce.client.YARNRunner;
import org.apache.tez.mapreduce.hadoop.MRHelpers;
import org.apache.tez.mapreduce.hadoop.MultiStageMRConfToTezTranslator;

/**
 * Runs MapReduce jobs in Tez's local mode, with no network. Tez's own runner translates them, but it
 * asks YARN for names and folders even in that mode, so this answers those calls.
 */
public final class LocalTez extends ClientProtocolProvider {
  static final String NAME = "local-tez";

  private static final AtomicInteger JOBS = new AtomicInteger();

  @Override
  public ClientProtocol create(Configuration conf) {
    return NAME.equals(conf.get("mapreduce.framework.name")) ? new Runner(conf) : null;
  }

  @Override
  public ClientProtocol create(InetSocketAddress address, Configuration conf) {
    return create(conf);
  }

  @Override
  public void close(ClientProtocol runner) {}

  private static final class Runner extends YARNRunner {
    private final Configuration conf;
    private JobStatus status;

    Runner(Configuration conf) {
      super(conf, null, null);
      this.conf = conf;
    }

    @Override
    public JobID getNewJobID() {
      return new JobID("1", JOBS.incrementAndGet());
    }

    @Override
    public String getStagingAreaDir() {
      return conf.get("hadoop.tmp.dir") + "/staging";
    }

    @Override
    public String getSystemDir() {
      return getStagingAreaDir();
    }

    @Override
    public JobStatus getJobStatus(JobID id) {
      return status;
    }

    /** Returns when the job has ended. */
    @Override
    public JobStatus submitJob(JobID id, String folder, Credentials credentials)
        throws IOException, InterruptedException {
      TezConfiguration tez = new TezConfiguration(conf);
      tez.setBoolean("tez.local.mode", true);
      tez.setBoolean("tez.local.mode.without.network", true);
      tez.setBoolean("tez.runtime.optimize.local.fetch", true);
      tez.setBoolean("tez.am.tez-ui.webservice.enable", false);
      tez.setInt("tez.am.task.max.failed.attempts", 1);
      tez.setInt("tez.am.sleep.time.before.exit.millis", 0);
      tez.set("tez.staging-dir", folder);
      tez.set(MRFrameworkConfigs.TASK_LOCAL_RESOURCE_DIR, new Path(folder).toUri().getPath());
      Configuration[] stages = MultiStageMRConfToTezTranslator.getStageConfs(new JobConf(tez));
      for (Configuration stage : stages) {
        MRHelpers.translateMRConfToTez(stage, false);
      }
      TezClient client = TezClient.create(id.toString(), tez, false, null, credentials);
      try {
        client.start();
        DAGStatus end =
            client
                .submitDAG(dagOf(id, stages, folder, credentials))
                .waitForCompletionWithStatusUpdates(Set.of());
        client.stop();
        JobStatus.State state =
            end.getState() == DAGStatus.State.SUCCEEDED
                ? JobStatus.State.SUCCEEDED
                : JobStatus.State.FAILED;
        status = new JobStatus(id, 1, 1, 1, 1, state, JobPriority.NORMAL, "", "", "", "");
        end.getDiagnostics().forEach(System.out::println);
        return status;
      } catch (TezException | ReflectiveOperationException e) {
        throw new IOException(e);
      }
    }

    private DAG dagOf(JobID id, Configuration[] stages, String folder, Credentials credentials)
        throws IOException, ReflectiveOperationException {
      Method create =
          YARNRunner.class.getDeclaredMethod(
              "createDAG",
              FileSystem.class,
              JobID.class,
              Configuration[].class,
              String.class,
              Credentials.class,
              Map.class);
      create.setAccessible(true);
      return (DAG)
          create.invoke(
              this, FileSystem.get(conf), id, stages, folder, credentials, new HashMap<>());
    }
  }
}
