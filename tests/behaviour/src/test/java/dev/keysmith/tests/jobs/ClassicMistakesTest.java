package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.hadoop.Keysmith;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Test;

/** Each mistake is shown to bite with a hand-written key, and not with the generated one. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each inherit a Context.
class ClassicMistakesTest extends LocalJobs {
  /** Leaves productId out of write, and hashes more than its group. */
  static class HandWritten implements WritableComparable<HandWritten> {
    Order order;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(order.orderId());
      out.writeUTF(order.price().toString());
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      order = new Order(in.readUTF(), "?", new BigDecimal(in.readUTF()));
    }

    @Override
    public int compareTo(HandWritten other) {
      return Orders.DECLARED.compare(order, other.order);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof HandWritten key && order.equals(key.order);
    }

    @Override
    public int hashCode() {
      return Objects.hash(order.orderId(), order.price());
    }

    @Override
    public String toString() {
      return order.toString();
    }
  }

  static class ByOrderId extends WritableComparator {
    ByOrderId() {
      super(HandWritten.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes") // Hadoop's signature.
    public int compare(WritableComparable a, WritableComparable b) {
      return ((HandWritten) a).order.orderId().compareTo(((HandWritten) b).order.orderId());
    }
  }

  static class WithoutInstances extends WritableComparator {
    WithoutInstances() {
      super(HandWritten.class);
    }
  }

  static class ParseByHand extends Mapper<LongWritable, Text, HandWritten, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      HandWritten key = new HandWritten();
      key.order = Order.parse(line);
      context.write(key, NullWritable.get());
    }
  }

  static class KeepKeys extends Reducer<HandWritten, NullWritable, String, NullWritable> {
    @Override
    protected void reduce(HandWritten key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      List<HandWritten> kept = new ArrayList<>();
      values.forEach(value -> kept.add(key));
      context.write(Orders.line(kept), NullWritable.get());
    }
  }

  static class KeepRows extends Reducer<OrderWritable, NullWritable, String, NullWritable> {
    @Override
    protected void reduce(OrderWritable key, Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      List<Order> kept = new ArrayList<>();
      for (Order order : key.rows(values)) {
        kept.add(order);
      }
      context.write(Orders.line(kept), NullWritable.get());
    }
  }

  @Test
  void noFieldIsLeftOutOfWrite() throws Exception {
    List<Order> row = Orders.parse("a pen 2.50");

    assertThat(run(byHand(row, 1)).lines()).containsExactly("a ? 2.50");
    assertThat(run(generated(row, 1)).lines()).containsExactly("a pen 2.50");
  }

  @Test
  void theComparatorsNeedNoInstances() throws Exception {
    Job byHand = byHand(Orders.FEW, 1);
    byHand.setGroupingComparatorClass(WithoutInstances.class);
    Job generated = generated(Orders.FEW, 1);
    // Hadoop's own sort calls both comparators on bytes.
    generated.getConfiguration().setBoolean("keysmith.sorter.enabled", false);

    assertThat(failure(byHand)).contains("NullPointerException");
    assertThat(run(generated).lines()).isEqualTo(Orders.FEW_GROUPED);
  }

  @Test
  void noGroupIsSplitAcrossReducers() throws Exception {
    List<Order> rows = Orders.random(1, 300, 20, 1000);

    assertThat(run(byHand(rows, 3)).lines()).hasSizeGreaterThan(20);
    Result result = run(generated(rows, 3));
    assertThat(result.lines()).containsExactlyInAnyOrderElementsOf(Orders.grouped(rows));
    assertThat(result.parts()).hasSize(3).noneMatch(List::isEmpty);
  }

  @Test
  void keptRowsDoNotTurnIntoTheLastOne() throws Exception {
    List<Order> rows = Orders.parse("a ? 1", "a ? 3", "a ? 2");

    assertThat(run(byHand(rows, 1)).lines()).containsExactly("a ? 1,a ? 1,a ? 1");
    assertThat(run(generated(rows, 1)).lines()).containsExactly("a ? 3,a ? 2,a ? 1");
  }

  @Test
  void aForgottenGroupingComparatorIsLoud() throws Exception {
    Job byHand = byHand(Orders.FEW, 1);
    byHand.getConfiguration().unset(Job.GROUP_COMPARATOR_CLASS);
    Job generated = job(Orders.FEW, 1, 1);
    generated.setMapOutputKeyClass(OrderWritable.class);
    generated.setMapOutputValueClass(NullWritable.class);

    assertThat(run(byHand).lines()).hasSameSizeAs(Orders.FEW);
    assertThat(failure(generated)).contains("Add Keysmith.configure(job, OrderWritable.class");
  }

  private Job byHand(List<Order> rows, int reducers) throws IOException {
    Job job = job(rows, 1, reducers);
    job.setMapperClass(ParseByHand.class);
    job.setMapOutputKeyClass(HandWritten.class);
    job.setMapOutputValueClass(NullWritable.class);
    job.setGroupingComparatorClass(ByOrderId.class);
    job.setReducerClass(KeepKeys.class);
    return job;
  }

  private Job generated(List<Order> rows, int reducers) throws IOException {
    Job job = job(rows, 1, reducers);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class);
    job.setReducerClass(KeepRows.class);
    return job;
  }
}
