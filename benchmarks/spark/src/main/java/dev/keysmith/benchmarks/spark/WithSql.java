package dev.keysmith.benchmarks.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.max;
import static org.apache.spark.sql.functions.row_number;
import static org.apache.spark.sql.functions.sum;

import dev.keysmith.benchmarks.rows.Row;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.types.StructType;

/** The races in Spark SQL. */
final class WithSql {
  private WithSql() {}

  static JavaRDD<? extends Row.Key> result(
      Scenario scenario, JavaRDD<Row.Key> beans, SparkSession session) {
    Shape shape = scenario.shape();
    session.conf().set("spark.sql.shuffle.partitions", scenario.partitions());
    Dataset<?> table = table(shape, beans, session);
    Column group = col("id");
    Column inGroup = shape.startsWithText() ? col("sort").desc() : col("sort");
    return switch (scenario.goal()) {
      case SORT ->
          keys(
              shape,
              table.repartition(scenario.partitions(), group).sortWithinPartitions(group, inGroup));
      case TOP ->
          keys(
              shape,
              table
                  .withColumn(
                      "place", row_number().over(Window.partitionBy(group).orderBy(inGroup)))
                  .where(col("place").leq(Goal.TOP_ROWS))
                  .drop("place"));
      case TOTALS ->
          rows(table.groupBy(group).agg(sum("sort"), count("*"), max("sort")))
              .map(
                  row ->
                      new OrderTotal(
                          row.getString(0), row.getLong(1), row.getLong(2), row.getLong(3)));
    };
  }

  private static Dataset<?> table(Shape shape, JavaRDD<Row.Key> beans, SparkSession session) {
    StructType schema = SqlRows.schema(shape);
    JavaRDD<InternalRow> rows = beans.mapPartitions(slice -> asRows(slice, schema));
    return session.internalCreateDataFrame(rows.rdd(), schema, false);
  }

  private static Iterator<InternalRow> asRows(Iterator<Row.Key> beans, StructType schema) {
    SqlRows.Writer writer = new SqlRows.Writer(schema);
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return beans.hasNext();
      }

      @Override
      public InternalRow next() {
        try {
          beans.next().write(writer);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
        return writer.finish();
      }
    };
  }

  private static JavaRDD<InternalRow> rows(Dataset<?> query) {
    return query.queryExecution().toRdd().toJavaRDD();
  }

  private static JavaRDD<Row.Key> keys(Shape shape, Dataset<?> query) {
    return rows(query).map(row -> OrderInCents.readKey(shape, new SqlRows.Reader(row)));
  }
}
