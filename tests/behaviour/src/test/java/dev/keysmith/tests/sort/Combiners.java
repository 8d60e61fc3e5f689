package dev.keysmith.tests.sort;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Reducer;

/** The combiners of these tests. */
final class Combiners {
  static final String OLD_API = "mapred.combiner.class";

  private Combiners() {}

  /** Gives the same result in any order and grouping, and changes if a value is lost. */
  static byte[] xor(byte[] a, byte[] b) {
    byte[] result = Arrays.copyOf(a, Math.max(a.length, b.length));
    for (int i = 0; i < b.length; i++) {
      result[i] ^= b[i];
    }
    return result;
  }

  private abstract static class Base
      extends Reducer<RowWritable, BytesWritable, RowWritable, BytesWritable> {}

  /** Serves both APIs. */
  static final class Xor extends Base
      implements org.apache.hadoop.mapred.Reducer<
          RowWritable, BytesWritable, RowWritable, BytesWritable> {
    @Override
    protected void reduce(RowWritable key, Iterable<BytesWritable> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, fold(values.iterator()));
    }

    @Override
    public void reduce(
        RowWritable key,
        Iterator<BytesWritable> values,
        OutputCollector<RowWritable, BytesWritable> output,
        Reporter reporter)
        throws IOException {
      output.collect(key, fold(values));
    }

    private static BytesWritable fold(Iterator<BytesWritable> values) {
      byte[] result = {};
      while (values.hasNext()) {
        result = xor(result, values.next().copyBytes());
      }
      return new BytesWritable(result);
    }

    @Override
    public void configure(JobConf job) {}

    @Override
    public void close() {}
  }

  /** Writes each group backwards, so that its spills are not sorted. */
  static final class Backwards extends Base {
    @Override
    protected void reduce(RowWritable key, Iterable<BytesWritable> values, Context context)
        throws IOException, InterruptedException {
      List<RowWritable> keys = new ArrayList<>();
      values.forEach(value -> keys.add(key.copy()));
      Collections.reverse(keys);
      for (RowWritable each : keys) {
        context.write(each, new BytesWritable());
      }
    }
  }

  static final class Silent extends Base {
    @Override
    protected void reduce(RowWritable key, Iterable<BytesWritable> values, Context context) {}
  }

  static final class Throwing extends Base {
    @Override
    protected void reduce(RowWritable key, Iterable<BytesWritable> values, Context context) {
      throw new IllegalStateException("the combiner's own failure");
    }
  }

  static final class Sleeping extends Base {
    @Override
    protected void reduce(RowWritable key, Iterable<BytesWritable> values, Context context)
        throws InterruptedException {
      Thread.sleep(Long.MAX_VALUE);
    }
  }
}
