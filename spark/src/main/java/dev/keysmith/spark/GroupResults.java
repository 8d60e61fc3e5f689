package dev.keysmith.spark;

import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.spark.api.java.function.FlatMapFunction;
import scala.Tuple2;

/**
 * One partition of {@link KeysmithShuffle#flatMapGroups}. It moves to the next group only when the
 * last result has ended, since that result may still be reading its group.
 */
final class GroupResults<T, R> implements Iterator<R> {
  private final Groups<T> groups;
  private final FlatMapFunction<Iterator<T>, R> function;
  private Iterator<R> result = Collections.emptyIterator();

  private GroupResults(Groups<T> groups, FlatMapFunction<Iterator<T>, R> function) {
    this.groups = groups;
    this.function = function;
  }

  @Override
  public boolean hasNext() {
    while (!result.hasNext()) {
      result = Collections.emptyIterator();
      Iterator<T> group = groups.next();
      if (group == null) {
        return false;
      }
      result = apply(group);
    }
    return true;
  }

  private Iterator<R> apply(Iterator<T> group) {
    Iterator<R> returned;
    try {
      returned = function.call(group);
    } catch (Exception e) {
      throw Undeclared.rethrow(e);
    }
    if (returned == null) {
      throw new NullPointerException(
          "The function of flatMapGroups returned null. For no results, return an empty iterator.");
    }
    return returned;
  }

  @Override
  public R next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return result.next();
  }

  /** Starts one in each task. */
  static final class Factory<T, R> implements FlatMapFunction<Iterator<Tuple2<Integer, Block>>, R> {
    private static final long serialVersionUID = 1;

    private final ShufflePlan<T> plan;
    private final FlatMapFunction<Iterator<T>, R> function;

    Factory(ShufflePlan<T> plan, FlatMapFunction<Iterator<T>, R> function) {
      this.plan = plan;
      this.function = function;
    }

    @Override
    public Iterator<R> call(Iterator<Tuple2<Integer, Block>> blocks) throws IOException {
      return new GroupResults<>(new Groups<>(new SortedRows<>(plan, blocks)), function);
    }
  }
}
