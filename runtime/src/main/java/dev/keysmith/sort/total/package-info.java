/**
 * One order across all reducers: a map-only job that samples the mapper's keys, and a partitioner
 * that gives each reducer a range of whole groups. Not for users.
 */
package dev.keysmith.sort.total;
