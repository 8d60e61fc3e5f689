package dev.keysmith.tests.evolution;

import dev.keysmith.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;

/** Wrote the files beside it, with the processor and the runtime of commit 3ccc4c0. */
public class WriteFiles {
  public static void main(String[] arguments) throws Exception {
    Configuration conf = new Configuration();
    conf.set("fs.file.impl", "org.apache.hadoop.fs.RawLocalFileSystem");
    try (MapFile.Writer visits =
            new MapFile.Writer(
                conf,
                new Path("visits"),
                MapFile.Writer.keyClass(VisitWritable.class),
                MapFile.Writer.valueClass(IntWritable.class),
                MapFile.Writer.compression(SequenceFile.CompressionType.NONE));
        SequenceFile.Writer items = open(conf, "items.seq", ItemWritable.class, SequenceFile.CompressionType.NONE);
        SequenceFile.Writer baskets = open(conf, "baskets.seq", BasketWritable.class, SequenceFile.CompressionType.BLOCK)) {
      for (int i = 0; i < 900; i++) {
        visits.append(new VisitWritable(new Visit("/" + i / 300, i)), new IntWritable(i));
      }
      for (int i = 0; i < 100; i++) {
        Item item = new Item("x".repeat(i == 7 ? 300 : 1) + i, i);
        items.append(new ItemWritable(item), new IntWritable(i));
        Payment payment = i % 2 == 0 ? new Payment.Cash(i) : new Payment.Card("card" + i);
        Basket basket = new Basket(i, List.of(item), Map.of("from", new Visit("/", i)), payment);
        baskets.append(new BasketWritable(basket), new IntWritable(i));
      }
    }
  }

  static SequenceFile.Writer open(Configuration conf, String name, Class<?> key, SequenceFile.CompressionType compression) throws Exception {
    return SequenceFile.createWriter(
        conf,
        SequenceFile.Writer.file(new Path(name)),
        SequenceFile.Writer.keyClass(key),
        SequenceFile.Writer.valueClass(IntWritable.class),
        SequenceFile.Writer.compression(compression));
  }
}

@WritableBean
record Visit(@GroupBy String url, long bytes) {}

@WritableBean
record Item(String name, long cents) {}

@WritableBean
record Basket(@GroupBy int id, List<Item> items, Map<String, Visit> visits, Payment payment) {}

@WritableBean(subtypes = {Payment.Cash.class, Payment.Card.class})
interface Payment {
  @WritableBean
  record Cash(long cents) implements Payment {}

  @WritableBean
  record Card(String number) implements Payment {}
}
