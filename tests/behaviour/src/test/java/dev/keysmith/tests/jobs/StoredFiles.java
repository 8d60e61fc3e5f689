package dev.keysmith.tests.jobs;

import dev.keysmith.io.BeanWritable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;

/** Writes and reads SequenceFiles that have generated keys. */
final class StoredFiles {
  private StoredFiles() {}

  static SequenceFile.Writer writer(
      Configuration conf, Path file, Class<?> keyClass, Class<?> valueClass) throws IOException {
    return SequenceFile.createWriter(
        conf,
        SequenceFile.Writer.file(file),
        SequenceFile.Writer.keyClass(keyClass),
        SequenceFile.Writer.valueClass(valueClass));
  }

  static <T> Path write(Configuration conf, Path file, BeanWritable<T> key, List<T> beans)
      throws IOException {
    try (SequenceFile.Writer writer = writer(conf, file, key.getClass(), NullWritable.class)) {
      for (T bean : beans) {
        writer.append(key.set(bean), NullWritable.get());
      }
    }
    return file;
  }

  static <T> List<T> read(Configuration conf, Path file, BeanWritable<T> key) throws IOException {
    List<T> beans = new ArrayList<>();
    try (SequenceFile.Reader reader =
        new SequenceFile.Reader(conf, SequenceFile.Reader.file(file))) {
      while (reader.next(key)) {
        beans.add(key.get());
      }
    }
    return beans;
  }
}
