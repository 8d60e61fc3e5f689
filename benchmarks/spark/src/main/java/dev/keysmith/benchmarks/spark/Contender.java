package dev.keysmith.benchmarks.spark;

import dev.keysmith.benchmarks.report.Table;
import dev.keysmith.benchmarks.rows.Row;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.classic.SparkSession;

/** One way to reach a race's goal. */
enum Contender {
  KEYSMITH,
  RDD,
  SQL,
  /** Makes the beans and sums them up with no shuffle, to show the time that nobody can save. */
  INPUT_ALONE;

  private static final int ALL = Integer.MAX_VALUE;

  Checksum run(Scenario scenario, JavaRDD<Row.Key> beans, SparkSession session) {
    return switch (this) {
      case KEYSMITH -> Checksum.ofGroups(WithKeysmith.result(scenario, beans), ALL);
      case RDD ->
          Checksum.ofGroups(
              WithRdds.result(scenario, beans), scenario.goal() == Goal.TOP ? Goal.TOP_ROWS : ALL);
      case SQL -> Checksum.ofGroups(WithSql.result(scenario, beans, session), ALL);
      case INPUT_ALONE -> Checksum.ofGroups(beans, ALL);
    };
  }

  @Override
  public String toString() {
    return Table.label(this);
  }
}
