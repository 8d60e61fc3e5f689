package dev.keysmith.benchmarks.peers;

import dev.keysmith.benchmarks.rows.Basket;
import dev.keysmith.benchmarks.rows.BasketWritable;
import dev.keysmith.benchmarks.rows.Customer;
import dev.keysmith.benchmarks.rows.CustomerWritable;
import dev.keysmith.benchmarks.rows.Hit;
import dev.keysmith.benchmarks.rows.HitWritable;
import dev.keysmith.benchmarks.rows.Measurement;
import dev.keysmith.benchmarks.rows.MeasurementWritable;
import dev.keysmith.benchmarks.rows.Note;
import dev.keysmith.benchmarks.rows.NoteWritable;
import dev.keysmith.benchmarks.rows.Order;
import dev.keysmith.benchmarks.rows.OrderWritable;
import dev.keysmith.benchmarks.rows.Pair;
import dev.keysmith.benchmarks.rows.PairWritable;
import dev.keysmith.benchmarks.rows.Payment;
import dev.keysmith.benchmarks.rows.PaymentWritable;
import dev.keysmith.benchmarks.rows.Row;
import dev.keysmith.benchmarks.rows.Series;
import dev.keysmith.benchmarks.rows.SeriesWritable;
import dev.keysmith.benchmarks.rows.Shape;
import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.io.BeanWritable;
import org.apache.hadoop.mapreduce.Job;

/** The generated Writables, wired as the manual says and with no further setting. */
final class KeysmithBinding implements Binding {
  @Override
  @SuppressWarnings("unchecked") // getClass erases the type argument.
  public void configureKey(Job job, Shape shape) {
    var keyClass = (Class<? extends BeanWritable<?>>) carrier(shape).writable().getClass();
    Keysmith.configure(job, keyClass, job.getMapOutputValueClass());
  }

  @Override
  public Generated<?> carrier(Shape shape) {
    return switch (shape) {
      case ORDER -> new Generated<>(Order.class, new OrderWritable());
      case INTS -> new Generated<>(Pair.class, new PairWritable());
      case URLS, CHINESE -> new Generated<>(Hit.class, new HitWritable());
      case TIES -> new Generated<>(Note.class, new NoteWritable());
      case WIDE -> new Generated<>(Customer.class, new CustomerWritable());
      case ARRAY -> new Generated<>(Series.class, new SeriesWritable());
      case PAYMENT -> new Generated<>(Payment.class, new PaymentWritable());
      case SENSOR -> new Generated<>(Measurement.class, new MeasurementWritable());
      case BASKET -> new Generated<>(Basket.class, new BasketWritable());
    };
  }

  record Generated<T>(Class<T> bean, BeanWritable<T> writable) implements Carrier {
    @Override
    public Object set(Row row) {
      return writable.set(bean.cast(row));
    }

    @Override
    public Row get(Object carried) {
      return (Row) ((BeanWritable<?>) carried).get();
    }

    @Override
    public String print(Object carried) {
      return carried.toString();
    }
  }
}
