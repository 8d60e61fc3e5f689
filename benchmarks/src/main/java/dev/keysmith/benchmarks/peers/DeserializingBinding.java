package dev.keysmith.benchmarks.peers;

import dev.keysmith.benchmarks.rows.Row;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;

/** The usual hand-written bean: Hadoop deserializes both keys for each comparison. */
final class DeserializingBinding implements Binding {
  @Override
  public void configureKey(Job job, Shape shape) {
    job.setMapOutputKeyClass(carrier(shape).getClass());
    job.setPartitionerClass(ByGroup.class);
    job.setGroupingComparatorClass(
        switch (shape) {
          case ORDER -> OrderGroups.class;
          case INTS -> PairGroups.class;
          case URLS, CHINESE -> HitGroups.class;
          case TIES -> NoteGroups.class;
          case PAYMENT -> PaymentGroups.class;
          case SENSOR -> MeasurementGroups.class;
          case WIDE, ARRAY, BASKET -> throw new IllegalArgumentException(shape + " is a value.");
        });
  }

  @Override
  public Bean carrier(Shape shape) {
    return switch (shape) {
      case ORDER -> new OrderBean();
      case INTS -> new PairBean();
      case URLS, CHINESE -> new HitBean();
      case TIES -> new NoteBean();
      case WIDE -> new CustomerBean();
      case ARRAY -> new SeriesBean();
      case PAYMENT -> new PaymentBean();
      case SENSOR -> new MeasurementBean();
      case BASKET -> new BasketBean();
    };
  }

  /** Holds its properties decoded, so that {@code set} and {@code get} cost nothing. */
  abstract static class Bean implements WritableComparable<Bean>, Carrier {
    private final Shape shape;

    @SuppressWarnings("NullAway.Init") // Hadoop makes a Writable empty and then fills it.
    private Row row;

    Bean(Shape shape) {
      this.shape = shape;
    }

    @Override
    public Object set(Row row) {
      this.row = row;
      return this;
    }

    @Override
    public Row get(Object carried) {
      return ((Bean) carried).row;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      row.write(new DataFields.Out(out));
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      row = shape.read(new DataFields.In(in));
    }

    @Override
    public int compareTo(Bean other) {
      return key().compareSorted(other.key());
    }

    Row.Key key() {
      return (Row.Key) row;
    }
  }

  abstract static class Groups extends WritableComparator {
    Groups(Class<? extends Bean> bean) {
      super(bean, true);
    }

    @Override
    @SuppressWarnings("rawtypes") // Hadoop's signature.
    public int compare(WritableComparable a, WritableComparable b) {
      return ((Bean) a).key().compareGroups(((Bean) b).key());
    }
  }

  static final class ByGroup extends Partitioner<Bean, Object> {
    @Override
    public int getPartition(Bean key, Object value, int partitions) {
      return (key.key().groupHash() & Integer.MAX_VALUE) % partitions;
    }
  }

  // Hadoop makes keys, values and comparators from their classes, with no argument.

  static final class OrderBean extends Bean {
    OrderBean() {
      super(Shape.ORDER);
    }
  }

  static final class PairBean extends Bean {
    PairBean() {
      super(Shape.INTS);
    }
  }

  static final class HitBean extends Bean {
    HitBean() {
      super(Shape.URLS);
    }
  }

  static final class NoteBean extends Bean {
    NoteBean() {
      super(Shape.TIES);
    }
  }

  static final class CustomerBean extends Bean {
    CustomerBean() {
      super(Shape.WIDE);
    }
  }

  static final class SeriesBean extends Bean {
    SeriesBean() {
      super(Shape.ARRAY);
    }
  }

  static final class PaymentBean extends Bean {
    PaymentBean() {
      super(Shape.PAYMENT);
    }
  }

  static final class MeasurementBean extends Bean {
    MeasurementBean() {
      super(Shape.SENSOR);
    }
  }

  static final class BasketBean extends Bean {
    BasketBean() {
      super(Shape.BASKET);
    }
  }

  static final class OrderGroups extends Groups {
    OrderGroups() {
      super(OrderBean.class);
    }
  }

  static final class PairGroups extends Groups {
    PairGroups() {
      super(PairBean.class);
    }
  }

  static final class HitGroups extends Groups {
    HitGroups() {
      super(HitBean.class);
    }
  }

  static final class NoteGroups extends Groups {
    NoteGroups() {
      super(NoteBean.class);
    }
  }

  static final class PaymentGroups extends Groups {
    PaymentGroups() {
      super(PaymentBean.class);
    }
  }

  static final class MeasurementGroups extends Groups {
    MeasurementGroups() {
      super(MeasurementBean.class);
    }
  }
}
