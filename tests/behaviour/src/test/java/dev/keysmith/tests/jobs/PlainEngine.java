package dev.keysmith.tests.jobs;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;
import org.apache.hadoop.security.Credentials;

/** An engine that Keysmith has never heard of: the local runner, with no plug-ins. */
public final class PlainEngine extends ClientProtocolProvider {
  static final String NAME = "plain";

  @Override
  public ClientProtocol create(Configuration conf) throws IOException {
    if (!NAME.equals(conf.get(MRConfig.FRAMEWORK_NAME))) {
      return null;
    }
    return new LocalJobRunner(conf) {
      @Override
      public JobStatus submitJob(JobID id, String folder, Credentials credentials)
          throws IOException {
        Path file = new Path(folder, "job.xml");
        Configuration job = new Configuration(false);
        job.addResource(new Path(file.toUri().getPath()));
        job.unset(MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR);
        job.unset(MRConfig.SHUFFLE_CONSUMER_PLUGIN);
        try (OutputStream out = FileSystem.getLocal(conf).create(file)) {
          job.writeXml(out);
        }
        return super.submitJob(id, folder, credentials);
      }
    };
  }

  @Override
  public ClientProtocol create(InetSocketAddress address, Configuration conf) throws IOException {
    return create(conf);
  }

  @Override
  public void close(ClientProtocol engine) {}
}
