package dev.keysmith.tests.sort;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** Hadoop's local file system, with a watch on the intermediate files and a way to fill up. */
public final class WatchedDisk extends LocalFileSystem {
  public static final String MARKER = "a-secret-that-must-not-leak";
  static final String FULL = "No space left on device";

  /** What happened to the intermediate files since {@link #install}. */
  public static final class Watch {
    final List<String> created = new CopyOnWriteArrayList<>();
    public final Set<String> withMarker = ConcurrentHashMap.newKeySet();
    final AtomicInteger openForWriting = new AtomicInteger();
    final AtomicLong space = new AtomicLong(Long.MAX_VALUE);

    /** Only files whose names match use up the space. */
    volatile String limited = ".*";

    public volatile boolean seekMarker;

    public long count(String pattern) {
      return created.stream().filter(name -> name.matches(pattern)).count();
    }
  }

  private static volatile Watch current = new Watch();

  public WatchedDisk() {
    super(new Raw());
  }

  public static Watch install(Configuration conf) {
    conf.set("fs.file.impl", WatchedDisk.class.getName());
    conf.setBoolean("fs.file.impl.disable.cache", true);
    current = new Watch();
    return current;
  }

  private static final class Raw extends RawLocalFileSystem {
    /** Without its native library, Hadoop starts a process for each of these calls. */
    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
      Files.setAttribute(pathToFile(path).toPath(), "unix:mode", (int) permission.toShort());
    }

    @Override
    protected OutputStream createOutputStreamWithMode(
        Path path, boolean append, FsPermission permission) throws IOException {
      OutputStream file = super.createOutputStreamWithMode(path, append, permission);
      boolean intermediate =
          path.getName().matches("(spill|file|map_|intermediate|keysmith-sample).*");
      return intermediate ? new Watched(file, pathToFile(path).toPath(), current) : file;
    }
  }

  private static final class Watched extends FilterOutputStream {
    private final java.nio.file.Path file;
    private final String name;
    private final Watch watch;
    private boolean closed;

    Watched(OutputStream out, java.nio.file.Path file, Watch watch) {
      super(out);
      this.file = file;
      this.name = file.getFileName().toString();
      this.watch = watch;
      watch.created.add(name);
      watch.openForWriting.incrementAndGet();
    }

    @Override
    public void write(byte[] bytes, int at, int length) throws IOException {
      if (name.matches(watch.limited) && watch.space.addAndGet(-length) < 0) {
        throw new IOException(FULL);
      }
      out.write(bytes, at, length);
    }

    @Override
    public void close() throws IOException {
      if (!closed) {
        closed = true;
        watch.openForWriting.decrementAndGet();
        out.close();
        if (watch.seekMarker
            && Files.readString(file, StandardCharsets.ISO_8859_1).contains(MARKER)) {
          watch.withMarker.add(name);
        }
      }
    }
  }
}
