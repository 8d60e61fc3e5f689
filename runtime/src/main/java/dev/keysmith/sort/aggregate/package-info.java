/**
 * {@code @Sum}, {@code @Min} and {@code @Max}: a table of groups before the sort, and a merger of
 * sorted rows for spills and for the reducer. Apart from the counters, it is not for users.
 *
 * <p>A group's <em>total</em> is the one row that the reducer gets. Before that, rows are merged
 * into <em>subtotals</em>, which lose nothing: where a sum does not fit its type exactly, further
 * rows carry the rest. So a total does not depend on how the rows were split, spilled or ordered.
 *
 * <p>Rows here are keys alone, because a job with aggregates must have {@code NullWritable} values.
 */
package dev.keysmith.sort.aggregate;
