package com.example.sort;

import com.example.orders.OrderLines;
import com.example.orders.OrderWritable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;

/** Sorts a file of orders with hadoop-common alone, and prints them. Takes INPUT SCRATCH. */
public final class SortOrders {
  private SortOrders() {}

  public static void main(String[] args) throws IOException {
    Configuration conf = new Configuration();
    Path stored = new Path(args[1], "stored");
    Path sorted = new Path(args[1], "sorted");
    OrderWritable key = new OrderWritable();
    try (SequenceFile.Writer writer =
        SequenceFile.createWriter(
            conf,
            SequenceFile.Writer.file(stored),
            SequenceFile.Writer.keyClass(OrderWritable.class),
            SequenceFile.Writer.valueClass(NullWritable.class),
            SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE))) {
      for (String line : Files.readAllLines(Paths.get(args[0]))) {
        writer.append(key.set(OrderLines.parse(line)), NullWritable.get());
      }
    }
    new SequenceFile.Sorter(
            FileSystem.getLocal(conf), OrderWritable.class, NullWritable.class, conf)
        .sort(stored, sorted);
    try (SequenceFile.Reader reader =
        new SequenceFile.Reader(conf, SequenceFile.Reader.file(sorted))) {
      while (reader.next(key)) {
        System.out.println(OrderLines.format(key.get()));
      }
    }
  }
}
