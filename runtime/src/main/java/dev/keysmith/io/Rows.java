package dev.keysmith.io;

import java.util.Iterator;
import org.apache.hadoop.io.NullWritable;

/**
 * The rows that are left of one group. Hadoop reads each row into the same key as its values are
 * walked, so a row is the key's record at that moment, decoded anew.
 *
 * <p>The key keeps three flags for this. In a group of two rows, Hadoop reads the first ({@code
 * wasRead}), and it is handed out ({@code rowTaken}). Taking the next value reads the second, which
 * clears {@code rowTaken} and sets {@code continuesGroup}. If {@code rowTaken} is still set then,
 * or {@code wasRead} is not, the key does not hold the row that goes with the value.
 */
final class Rows<T> implements Iterable<T> {
  /** An iterator's class is the only sign of the old API before a row has been given twice. */
  private static final ClassValue<Boolean> OF_THE_OLD_API =
      new ClassValue<Boolean>() {
        @Override
        protected Boolean computeValue(Class<?> iterator) {
          return iterator.getName().startsWith("org.apache.hadoop.mapred.");
        }
      };

  private final BeanWritable<T> key;
  private final Iterable<NullWritable> values;
  private boolean walked;

  Rows(BeanWritable<T> key, Iterable<NullWritable> values) {
    this.key = key;
    this.values = values;
  }

  @Override
  public Iterator<T> iterator() {
    Iterator<NullWritable> remaining = values.iterator();
    if (OF_THE_OLD_API.get(remaining.getClass())) {
      throw notRefilled();
    }
    // A join may take the first value by itself. Taking several, to the end, was a first pass.
    if (walked || key.rowTaken || (key.continuesGroup() && !remaining.hasNext())) {
      throw new IllegalStateException(
          "The rows of a group can be walked once: Hadoop streams them. Keep them in a list for a second pass. If you took only leading values, call rows where values.iterator().hasNext().");
    }
    walked = true;
    return new Iterator<T>() {
      private boolean first = true;

      @Override
      public boolean hasNext() {
        return remaining.hasNext();
      }

      @Override
      public T next() {
        remaining.next();
        if (key.rowTaken || !key.wasRead) {
          throw notRefilled();
        }
        key.rowTaken = true;
        // Remembering a string takes time, which a group of one row would never get back.
        T row = first ? key.get() : key.getSharingGroup();
        first = false;
        return row;
      }
    };
  }

  private static IllegalStateException notRefilled() {
    return new IllegalStateException(
        "The key did not change with the values, so it does not hold this row. Call rows on the key that reduce was given, not on a copy, and do not set it before its first row. The old mapred API never refills the key: there, send the row as the value too. In a test, use dev.keysmith.testing.");
  }
}
