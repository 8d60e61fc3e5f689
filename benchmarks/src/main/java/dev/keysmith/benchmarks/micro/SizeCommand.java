package dev.keysmith.benchmarks.micro;

import static dev.keysmith.benchmarks.report.Samples.digits;
import static dev.keysmith.benchmarks.report.Table.label;

import com.sun.management.ThreadMXBean;
import dev.keysmith.benchmarks.report.Table;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.hadoop.io.WritableComparable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Counts bytes, stored and allocated. Neither depends on how busy the machine is. */
@Command(name = "size", description = "Bytes a record, and what Keysmith allocates.")
public final class SizeCommand implements Callable<Integer> {
  private static final int CALLS = 8192;

  @Option(names = "--shapes", split = ",")
  List<Shape> shapes = List.of(Shape.values());

  @Option(names = "--peers", split = ",")
  List<Contender> peers = List.of(Contender.values());

  private SizeCommand() {}

  @Override
  public Integer call() throws IOException {
    Table sizes =
        new Table(
            "Bytes a record. The last column is Keysmith's, with its header, over the smaller hand-written one's.");
    Table allocation = new Table("Bytes that Keysmith allocates in " + CALLS + " calls.");
    for (Shape shape : shapes) {
      for (Contender peer : peers) {
        // Pangool has no values of its own.
        if (peer.carries(shape) && (peer != Contender.PANGOOL || Shape.KEYS.contains(shape))) {
          sizes.put(label(shape), label(peer), digits(Checks.checked(peer, shape).bytesEach()));
        }
      }
      Records keysmith = new Records(Contender.KEYSMITH, shape);
      double byHand =
          Math.min(
              new Records(Contender.EXPERT, shape).bytesEach(),
              new Records(Contender.DESERIALIZING, shape).bytesEach());
      sizes.put(label(shape), "ratio", digits(keysmith.bytesEach() / byHand) + "×");
      putAllocation(allocation, shape, keysmith);
    }
    sizes.print();
    allocation.print();
    return 0;
  }

  @SuppressWarnings("unchecked") // Both Writables are of one class.
  private static void putAllocation(Table table, Shape shape, Records records) throws IOException {
    String row = label(shape);
    var held = (WritableComparable<Object>) records.carrier.set(records.rows[0]);
    if (Shape.KEYS.contains(shape)) {
      table.put(
          row,
          "sort comparator",
          allocated(records, i -> records.compare(records.sortOrder(), i, 0)));
      table.put(
          row,
          "group comparator",
          allocated(records, i -> records.compare(records.groupOrder(), i, 0)));
    }
    table.put(row, "`compareTo`", allocated(records, i -> held.compareTo(records.read(i))));
    table.put(row, "`hashCode`", allocated(records, i -> records.read(i).hashCode()));
    table.put(row, "`write`", allocated(records, i -> records.write(records.read(i))));
    table.put(row, "`readFields`", allocated(records, i -> records.read(i) == held ? 1 : 0));
  }

  /** The least of a few passes: loading, compiling and growing buffers each allocate once. */
  static String allocated(Records records, Call call) throws IOException {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long bytes = Long.MAX_VALUE;
    for (int pass = 0; pass < 3; pass++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < CALLS; i++) {
        call.on(i % records.rows.length);
      }
      bytes = Math.min(bytes, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return Long.toString(bytes);
  }

  interface Call {
    int on(int record) throws IOException;
  }
}
