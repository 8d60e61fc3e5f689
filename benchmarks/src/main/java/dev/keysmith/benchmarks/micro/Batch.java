package dev.keysmith.benchmarks.micro;

import dev.keysmith.benchmarks.rows.Row;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapreduce.Partitioner;
import org.openjdk.jmh.infra.Blackhole;

/**
 * One operation on the next few records. A conversion starts or ends at the stream, because the
 * peers differ in whether {@code readFields} or {@code get} does the decoding.
 */
public final class Batch implements Consumer<Blackhole> {
  private static final int PARTITIONS = 7;

  private final Operation operation;
  private final Records records;
  private final char[] pairs;
  private final int size;
  private int next;

  /** Takes names, because {@link OwnClasses} gives it enums that are not the caller's. */
  public Batch(String peer, String operation, String measured) throws IOException {
    Case parsed = Case.parse(measured);
    this.operation = Operation.valueOf(operation);
    records = new Records(Contender.valueOf(peer), parsed.shape());
    pairs = parsed.pairs().of(records.rows.length);
    size = parsed.batchSize();
  }

  @Override
  public void accept(Blackhole results) {
    int from = next;
    next = (from + size) & ((operation.compares() ? Pairs.COUNT : records.rows.length) - 1);
    try {
      switch (operation) {
        case SORT -> results.consume(compare(records.sortOrder(), from));
        case GROUP -> results.consume(compare(records.groupOrder(), from));
        case PARTITION -> partition(from, results);
        case WRITE -> write(from, results);
        case READ -> read(from, results);
        case CHANGE -> change(from, results);
        case PRINT -> print(from, results);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private int compare(RawComparator<?> order, int from) {
    int sum = 0;
    for (int i = 2 * from; i < 2 * (from + size); i += 2) {
      sum += records.compare(order, pairs[i], pairs[i + 1]);
    }
    return sum;
  }

  private void partition(int from, Blackhole results) throws IOException {
    Partitioner<Object, Object> partitioner = records.partitioner();
    for (int i = from; i < from + size; i++) {
      Object key = records.carrier.set(records.rows[i]);
      results.consume(partitioner.getPartition(key, NullWritable.get(), PARTITIONS));
    }
  }

  private void write(int from, Blackhole results) throws IOException {
    for (int i = from; i < from + size; i++) {
      results.consume(records.write(records.carrier.set(records.rows[i])));
    }
  }

  private void read(int from, Blackhole results) throws IOException {
    for (int i = from; i < from + size; i++) {
      results.consume(records.carrier.get(records.read(i)));
    }
  }

  private void change(int from, Blackhole results) throws IOException {
    for (int i = from; i < from + size; i++) {
      Row changed = records.carrier.get(records.read(i)).changed();
      results.consume(records.write(records.carrier.set(changed)));
    }
  }

  private void print(int from, Blackhole results) throws IOException {
    for (int i = from; i < from + size; i++) {
      results.consume(records.carrier.print(records.read(i)));
    }
  }
}
