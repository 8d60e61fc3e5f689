/**
 * Sorts, groups and aggregates an RDD of beans. Start at {@link dev.keysmith.spark.KeysmithSpark}.
 *
 * <p>Before Spark's shuffle, each bean is encoded as a row, and the rows of a partition are packed
 * into <em>blocks</em>. After it, the runtime's engine sorts the rows, and each is decoded when it
 * is asked for.
 *
 * <p>One jar serves Scala 2.12 and 2.13, so this package calls nothing whose signature has a Scala
 * collection in it.
 */
package dev.keysmith.spark;
