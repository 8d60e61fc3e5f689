package dev.keysmith.example.text;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/**
 * A named input of a job: a file, a folder or a glob. Hadoop's own listing would take {@code orders
 * [old].csv} for a glob, and stumbles over commas and colons.
 */
public record InputFiles(String name) {
  /** Stores where this input is in a job's configuration. */
  public void set(Configuration conf, Path path) throws IOException {
    conf.set(property(), path.getFileSystem(conf).makeQualified(path).toUri().toString());
  }

  public Path path(Configuration conf) {
    return new Path(URI.create(conf.get(property())));
  }

  private String property() {
    return "keysmith.example.input." + name;
  }

  /** The files, in name order. A path is a glob only if nothing has that very name. */
  public List<FileStatus> list(Configuration conf) throws IOException {
    Path path = path(conf);
    FileSystem fs = fileSystem(path, conf);
    FileStatus[] matches =
        fs.exists(path)
            ? new FileStatus[] {fs.getFileStatus(path)}
            : fs.globStatus(path, InputFiles::isVisible);
    if (matches == null || matches.length == 0) {
      throw new FileNotFoundException("No file matches " + show(path));
    }
    List<FileStatus> files = new ArrayList<>();
    for (FileStatus match : matches) {
      add(match, fs, conf, files);
    }
    if (files.isEmpty()) {
      throw new FileNotFoundException("There are no files in " + show(path));
    }
    return files;
  }

  private static void add(
      FileStatus entry, FileSystem fs, Configuration conf, List<FileStatus> files)
      throws IOException {
    if (!entry.isDirectory()) {
      files.add(entry);
      return;
    }
    FileStatus[] children = fs.listStatus(entry.getPath(), InputFiles::isVisible);
    Arrays.sort(children);
    for (FileStatus child : children) {
      // A folder inside may be more input or an earlier run's output, so the user decides.
      if (child.isDirectory() && !conf.getBoolean(FileInputFormat.INPUT_DIR_RECURSIVE, false)) {
        throw new IOException(
            "The input holds a folder, %s. Name the files with a glob, or read folders too with -D %s=true"
                .formatted(show(child.getPath()), FileInputFormat.INPUT_DIR_RECURSIVE));
      }
      add(child, fs, conf, files);
    }
  }

  private static boolean isVisible(Path path) {
    return !path.getName().startsWith("_") && !path.getName().startsWith(".");
  }

  /** Leaves out local checksum files, which go stale when somebody edits the input. */
  public static FileSystem fileSystem(Path path, Configuration conf) throws IOException {
    FileSystem fs = path.getFileSystem(conf);
    return fs instanceof LocalFileSystem local ? local.getRaw() : fs;
  }

  /** A path as its user would write it. */
  public static String show(Path path) {
    return "file".equals(path.toUri().getScheme()) ? path.toUri().getPath() : path.toString();
  }
}
