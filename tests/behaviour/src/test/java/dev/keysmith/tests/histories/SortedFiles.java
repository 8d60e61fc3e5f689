package dev.keysmith.tests.histories;

import dev.keysmith.tests.histories.Oracle.Row;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;

/** Rows in MapFiles, as a job with two reducers leaves them. A row's value is its serial. */
record SortedFiles(Path folder, List<List<Row>> parts) {
  static final int PARTS = 2;

  /** Without its native library, Hadoop starts a process to set each file's permissions. */
  public static final class QuickFileSystem extends RawLocalFileSystem {
    @Override
    public void setPermission(Path path, FsPermission permission) {}

    @Override
    public URI getUri() {
      return URI.create("quick:///");
    }
  }

  /** In which the class names in a file's header mean this release's classes. */
  static Configuration confOf(Release release) {
    Configuration conf = new Configuration(/* loadDefaults= */ false);
    conf.setClassLoader(release.loader());
    conf.setClass("fs.quick.impl", QuickFileSystem.class, FileSystem.class);
    FileSystem.setDefaultUri(conf, "quick:///");
    MapFile.Writer.setIndexInterval(conf, 3);
    return conf;
  }

  static SortedFiles write(Path folder, Release release, List<Row> rows) throws IOException {
    SortedFiles files = new SortedFiles(folder, new ArrayList<>());
    List<Row> sorted = sorted(release, rows);
    for (int i = 0; i < PARTS; i++) {
      int part = i;
      files.parts.add(sorted.stream().filter(row -> partOf(release.keyOf(row)) == part).toList());
      try (MapFile.Writer writer =
          new MapFile.Writer(
              confOf(release),
              files.part(part),
              MapFile.Writer.comparator(release.root().sort()),
              MapFile.Writer.valueClass(IntWritable.class),
              MapFile.Writer.compression(SequenceFile.CompressionType.NONE))) {
        for (Row row : files.parts.get(part)) {
          writer.append(release.keyOf(row), new IntWritable(row.serial()));
        }
      }
    }
    return files;
  }

  /** In the order of keys that were never converted, which other tests hold to their own oracle. */
  static List<Row> sorted(Release release, List<Row> rows) {
    Comparator<Object> order = release.root().sort()::compare;
    return rows.stream().sorted(Comparator.comparing(release::holding, order)).toList();
  }

  static int partOf(WritableComparable<?> key) {
    return new HashPartitioner<Object, Writable>().getPartition(key, null, PARTS);
  }

  Path part(int part) {
    return new Path(folder, "part-" + part);
  }

  Path data(int part) {
    return new Path(part(part), MapFile.DATA_FILE_NAME);
  }
}
