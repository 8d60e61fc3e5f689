package dev.keysmith.tests.definitions;

import dev.keysmith.io.BeanWritable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparator;

/** A generated class and its comparators, for tests that do not know it when they are compiled. */
public record Generated(Class<?> type, WritableComparator sort, WritableComparator group) {
  public static Generated of(Class<?> type) {
    return new Generated(type, comparator(type, "Sort"), comparator(type, "Group"));
  }

  public static Generated of(ClassLoader loader, String bean) {
    return of(Reflection.load(loader, bean + "Writable"));
  }

  private static WritableComparator comparator(Class<?> type, String kind) {
    return (WritableComparator)
        Reflection.construct(
            Reflection.load(type.getClassLoader(), type.getName() + "$" + kind + "Comparator"));
  }

  @SuppressWarnings("unchecked") // A bean of another class fails in set.
  public BeanWritable<Object> empty() {
    return (BeanWritable<Object>) Reflection.construct(type);
  }

  public BeanWritable<Object> holding(Object bean) {
    return empty().set(bean);
  }

  public BeanWritable<Object> read(byte[] record) throws IOException {
    return readInto(empty(), record);
  }

  public static <W extends Writable> W readInto(W target, byte[] record) throws IOException {
    target.readFields(new DataInputStream(new ByteArrayInputStream(record)));
    return target;
  }

  public static byte[] bytesOf(Writable writable) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      writable.write(new DataOutputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static int compareRaw(RawComparator<?> comparator, byte[] a, byte[] b) {
    return comparator.compare(a, 0, a.length, b, 0, b.length);
  }
}
