package dev.keysmith.benchmarks.spark;

/** What a race computes. */
enum Goal {
  SORT("Secondary sort", "repartitionAndSortWithinPartitions", "sortWithinPartitions"),
  TOP("The top two of each group", "repartitionAndSortWithinPartitions", "row_number window"),
  TOTALS("Two sums and a maximum", "reduceByKey", "groupBy().agg");

  static final int TOP_ROWS = 2;

  final String caption;

  Goal(String title, String onRdds, String inSql) {
    caption = title + ", against " + onRdds + " (rdd) and " + inSql + " (sql).";
  }
}
