package dev.keysmith.tests.jobs;

import java.io.IOException;
import java.util.Comparator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.task.reduce.Shuffle;

/** A user's own plug-ins for a job that shuffles orders. */
@SuppressWarnings("SameNameButDifferent") // Collectors and shuffles each inherit a Context.
final class Custom {
  enum Ran {
    COLLECTOR,
    SHUFFLE
  }

  private Custom() {}

  /** Sets a collector and a shuffle plug-in as a pair, as a remote shuffle service does. */
  static void setPlugIns(Configuration conf) {
    conf.set(MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, Collector.class.getName());
    conf.set(MRConfig.SHUFFLE_CONSUMER_PLUGIN, ShufflePlugin.class.getName());
  }

  abstract static class OrderComparator extends WritableComparator {
    private final Comparator<Order> order;

    OrderComparator(Comparator<Order> order) {
      super(OrderWritable.class, true);
      this.order = order;
    }

    @Override
    @SuppressWarnings("rawtypes") // Hadoop's signature.
    public int compare(WritableComparable a, WritableComparable b) {
      return order.compare(((OrderWritable) a).get(), ((OrderWritable) b).get());
    }
  }

  static class Backwards extends OrderComparator {
    Backwards() {
      super(Orders.DECLARED.reversed());
    }
  }

  /** Groups orders whose ids have the same first two characters. */
  static class ByIdPrefix extends OrderComparator {
    ByIdPrefix() {
      super(Comparator.comparing(order -> (order.orderId() + " ").substring(0, 2)));
    }
  }

  static class OneGroup extends OrderComparator {
    OneGroup() {
      super(Comparator.comparing(order -> true));
    }
  }

  static class ToLastReducer extends Partitioner<Object, Object> {
    @Override
    public int getPartition(Object key, Object value, int reducers) {
      return reducers - 1;
    }
  }

  static class Collector<K, V> extends MapTask.MapOutputBuffer<K, V> {
    @Override
    public void init(Context context) throws IOException, ClassNotFoundException {
      super.init(context);
      context.getReporter().incrCounter(Ran.COLLECTOR, 1);
    }
  }

  static class DecliningCollector<K, V> extends MapTask.MapOutputBuffer<K, V> {
    @Override
    public void init(Context context) throws IOException {
      throw new IOException("declined");
    }
  }

  static class ShufflePlugin<K, V> extends Shuffle<K, V> {
    @Override
    @SuppressWarnings("rawtypes") // Hadoop's signature.
    public void init(Context context) {
      super.init(context);
      context.getReporter().incrCounter(Ran.SHUFFLE, 1);
    }
  }
}
