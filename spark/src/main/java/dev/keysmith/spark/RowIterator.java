package dev.keysmith.spark;

import java.io.IOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.spark.api.java.function.FlatMapFunction;
import scala.Tuple2;

/** One partition of {@link KeysmithShuffle#rows}. */
final class RowIterator<T> implements Iterator<T> {
  private final SortedRows<T> rows;
  private boolean atUnreadRow;

  private RowIterator(SortedRows<T> rows) {
    this.rows = rows;
  }

  @Override
  public boolean hasNext() {
    atUnreadRow = atUnreadRow || rows.advance();
    return atUnreadRow;
  }

  @Override
  public T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    atUnreadRow = false;
    return rows.decode();
  }

  /** Starts one in each task. */
  static final class Factory<T> implements FlatMapFunction<Iterator<Tuple2<Integer, Block>>, T> {
    private static final long serialVersionUID = 1;

    private final ShufflePlan<T> plan;

    Factory(ShufflePlan<T> plan) {
      this.plan = plan;
    }

    @Override
    public Iterator<T> call(Iterator<Tuple2<Integer, Block>> blocks) throws IOException {
      return new RowIterator<>(new SortedRows<>(plan, blocks));
    }
  }
}
