/**
 * One order across all reducers: a map-only job that samples the mapper's keys, and a partitioner
 * that gives each reducer a range of whole groups. Not for users.
 *
 * <p>A <em>mark</em> is the part of a key that decides its range: the bytes of its partition
 * properties, or its whole record if the job has comparators of its own.
 */
package dev.keysmith.sort.total;
