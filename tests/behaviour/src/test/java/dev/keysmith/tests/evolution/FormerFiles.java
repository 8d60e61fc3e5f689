package dev.keysmith.tests.evolution;

import dev.keysmith.tests.definitions.Generated;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;

/** Writes the file that a class left behind before it changed. */
public final class FormerFiles {
  private static final SequenceFile.ValueBytes NO_VALUE =
      new SequenceFile.ValueBytes() {
        @Override
        public void writeUncompressedBytes(DataOutputStream out) {}

        @Override
        public void writeCompressedBytes(DataOutputStream out) {}

        @Override
        public int getSize() {
          return 0;
        }
      };

  private FormerFiles() {}

  /** The header names today's class, and the keys are those of a copy of the former one. */
  public static void write(
      Configuration conf, Path file, Class<?> named, List<? extends Writable> keys)
      throws IOException {
    try (SequenceFile.Writer writer =
        SequenceFile.createWriter(
            conf,
            SequenceFile.Writer.file(file),
            SequenceFile.Writer.keyClass(named),
            SequenceFile.Writer.valueClass(NullWritable.class),
            SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE))) {
      for (Writable key : keys) {
        byte[] record = Generated.bytesOf(key);
        writer.appendRaw(record, 0, record.length, NO_VALUE);
      }
    }
  }
}
