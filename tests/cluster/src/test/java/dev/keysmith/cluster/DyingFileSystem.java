package dev.keysmith.cluster;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.util.Progressable;

/**
 * HDFS, except that the first attempts of one map and one reduce halt their JVMs without warning:
 * the map three quarters through its input, and the reduce with some of its rows written.
 */
public final class DyingFileSystem extends DistributedFileSystem {
  private static final String ATTEMPT = "dying.attempt";
  private static final int LAST_BYTE_WRITTEN = 100_000;

  /** The generic options that put this in HDFS's place. Hadoop fills in {@code @taskid@}. */
  static List<String> options() {
    String java = MiniCluster.JAVA_OPTIONS + " -D" + ATTEMPT + "=@taskid@";
    return List.of(
        "-Dfs.hdfs.impl=" + DyingFileSystem.class.getName(),
        "-Dmapreduce.map.java.opts=" + java,
        "-Dmapreduce.reduce.java.opts=" + java);
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    FSDataInputStream in = super.open(path, bufferSize);
    return isAttempt("_m_000001_0") && path.getName().endsWith(".tsv")
        ? new FSDataInputStream(new DyingInput(in, getFileStatus(path).getLen() * 3 / 4))
        : in;
  }

  @Override
  public FSDataOutputStream create(
      Path path,
      FsPermission permission,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    FSDataOutputStream out =
        super.create(path, permission, overwrite, bufferSize, replication, blockSize, progress);
    return isAttempt("_r_000001_0") ? new FSDataOutputStream(new DyingOutput(out), null) : out;
  }

  private static boolean isAttempt(String ending) {
    return System.getProperty(ATTEMPT, "").endsWith(ending);
  }

  private static void die() {
    Runtime.getRuntime().halt(1);
  }

  @SuppressWarnings("InputStreamSlowMultibyteRead") // A byte at a time, to die at an exact place.
  private static final class DyingInput extends FSInputStream {
    private final FSDataInputStream in;
    private final long last;

    DyingInput(FSDataInputStream in, long last) {
      this.in = in;
      this.last = last;
    }

    @Override
    public int read() throws IOException {
      if (in.getPos() == last) {
        die();
      }
      return in.read();
    }

    @Override
    public void seek(long position) throws IOException {
      in.seek(position);
    }

    @Override
    public long getPos() throws IOException {
      return in.getPos();
    }

    @Override
    public boolean seekToNewSource(long position) throws IOException {
      return in.seekToNewSource(position);
    }
  }

  private static final class DyingOutput extends OutputStream {
    private final FSDataOutputStream out;

    DyingOutput(FSDataOutputStream out) {
      this.out = out;
    }

    @Override
    public void write(int value) throws IOException {
      out.write(value);
      if (out.getPos() == LAST_BYTE_WRITTEN) {
        out.hflush();
        die();
      }
    }
  }
}
