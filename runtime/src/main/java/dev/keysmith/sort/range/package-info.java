/**
 * Cuts a sample of keys into one range of whole groups for each reducer, or each of Spark's
 * partitions. It imports nothing of Hadoop. Not for users.
 *
 * <p>A <em>mark</em> is the part of a key that decides its range: the bytes of its partition
 * properties, or its whole record if the job has comparators of its own.
 */
package dev.keysmith.sort.range;
